def threeDots(m):
 w=~m.find("\n");Q=[("",*map(m.find,"RGY"))];S={0}
 for p,*a in Q:
  if[m[x]for x in a]==[*"rgy"]:return p
  for d,c in zip((w,-w,-1,1),"UDLR"):f=lambda y:f(y+d)if y in a else m[y]not in"-|*";b=*[x+d*f(x)for x in a],;Q+=[(p+c,*b)]*(b not in S);S|={b}
