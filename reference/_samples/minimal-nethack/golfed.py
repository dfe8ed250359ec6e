def s():
 for i in range(80):print('@'if i==p else'."'[i==a],end='\n'*(i%16>14))
p=79;a=id({})%p
while a-p:s();p+=[-16*(p>15),-(p%16>0),16*(p<64),p%16<15][int(input())]
