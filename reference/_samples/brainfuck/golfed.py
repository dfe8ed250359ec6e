p=d=0;t=[0]*100;o=""
for c in input():o+=" "*d+"p+=1|p-=1|t[p]+=1|t[p]-=1|print(end=chr(t[p]%256))|t[p],*I=*I,0|while t[p]%256:|0".split("|")["><+-.,[".find(c)]+"\n";d+=(c=="[")-(c=="]")
I=input().encode();exec(o)
