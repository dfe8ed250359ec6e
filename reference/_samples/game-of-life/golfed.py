n,*g=open(0).read().split()
E=enumerate
for _ in"x"*int(n):g=["".join(".#"[3<=sum(s[x and x-1:x+2].count("#")for s in g[y and y-1:y+2])<=3+(c<".")]for x,c in E(r))for y,r in E(g)]
for r in g:print(r)
