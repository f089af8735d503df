"""The business of one phone, which goes on beside the game and beside other phones."""
