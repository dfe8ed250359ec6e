import re
s,n=input().split()
exec(r"print(s);s=re.sub(r'(.)\1*',lambda m:str(len(m[0]))+m[1],s);"*int(n))
