from tests.commands.recorded import EVENINGS, played_again

for evening in EVENINGS:
    evening.write_text("\n".join([*played_again(evening), ""]), encoding="utf-8")
