# Lacks CD.
import sys

values = dict(M=1000, CM=900, D=500, C=100, XC=90, L=50, XL=40, X=10, IX=9, V=5, IV=4, I=1)
for argument in sys.argv[1:]:
    n, numeral = int(argument), ""
    for letters, value in values.items():
        numeral += letters * (n // value)
        n %= value
    print(numeral)
