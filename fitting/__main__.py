# Worker processes can't import what a package's __main__ defines.
from fitting.command import main

main()
