# The game goes on past the amulet.
import random
p=37
a=random.choice([i for i in range(80)if i!=p])
def show():
 for y in range(5):print(''.join('@'if i==p else'"'if i==a else'.'for i in range(y*16,y*16+16)))
 print()
show()
while 1:
 k=input()
 if k=='w'and p>15:p-=16
 if k=='a'and p%16>0:p-=1
 if k=='s'and p<64:p+=16
 if k=='d'and p%16<15:p+=1
 show()
