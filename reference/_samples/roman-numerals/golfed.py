import sys
for n in sys.argv[1:]:
 s="";r="IVXLCDM "
 for d in map(int,n[::-1]):s=[d//5*r[1]+d%5*r[0],r[0]+r[d//5+1]][d%5>3]+s;r=r[2:]
 print(s)
