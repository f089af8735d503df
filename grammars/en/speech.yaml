# How the voices are to say a word that they get wrong: "as written: as said". Whole words, in any
# letter case, with or without accents. A user's `pronunciations` setting comes first.
# Piper and eSpeak share their rules, so `espeak-ng -q --ipa -v en WORD` shows what both will say.

Pyjamaparty: pajama party
shh: shush
brr: burr
mmm: hmm
zzz: snore
grr: gurr
eww: ew

# Abbreviations. Money, times and units are in assistant/speech/numerals.py.
approx: approximately
Capt: Captain
Jr: Junior
Mt: Mount
Prof: Professor
Rd: Road
Sgt: Sergeant
vs: versus
Xmas: Christmas
Feb: February
Aug: August
Sept: September
Oct: October
Nov: November
hrs: hours
mins: minutes
secs: seconds
bday: birthday
bf: boyfriend
gf: girlfriend
btw: by the way
idk: I don't know
tbh: to be honest
pls: please
plz: please
ppl: people
IOU: I-O-U
PE: P-E
pjs: pee-jays
VIP: V-I-P

# Names
Aarav: Ah-ruv
Agnieszka: Ag-neshka
Ananya: Anunya
Andrzej: Ahn-jay
Cian: Kee-an
Cillian: Killian
Eilidh: Ailey
Eoin: Owen
Giulia: Julia
Giuseppe: Joo-seppy
Joaquin: Wah-keen
João: Zhoo-wow
Johannes: Yo-hannus
Juergen: Yerg-en
Jürgen: Yerg-en
Kasia: Kasha
Katja: Katya
Łukasz: Woo-kash
Maciej: Mah-chay
Maja: Maya
Mateusz: Mah-tayoosh
Nguyen: Noo-win
Niamh: Neeve
Oisín: Osheen
Oluwaseun: Oloowa-shay-oon
Orlaith: Orla
Paweł: Pahvel
Piotr: Pee-otter
Priya: Preeya
Qing: Ching
Róisín: Roe-sheen
Ruairí: Roory
Sadhbh: Sive
Saoirse: Seersha
Siân: Sharn
Søren: Sirren
Szymon: Shimmon
Tadhg: Tyge
Thijs: Tice
Tomasz: Tommash
Wojciech: Voy-check
Xiaoming: Shao-ming
Ximena: He-mayna
Xin: Shin
Yusuf: Yoosoof
