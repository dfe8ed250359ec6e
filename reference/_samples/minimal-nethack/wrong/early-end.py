# The game ends in the amulet's column.
import random
p=37
a=random.choice([i for i in range(80)if i%16!=p%16])
def show():
 for y in range(5):print(''.join('@'if i==p else'"'if i==a else'.'for i in range(y*16,y*16+16)))
 print()
show()
while p%16!=a%16:
 k=input()
 if k=='w'and p>15:p-=16
 if k=='a'and p%16>0:p-=1
 if k=='s'and p<64:p+=16
 if k=='d'and p%16<15:p+=1
 show()
