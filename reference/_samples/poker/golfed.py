def v(h):c,r=zip(*sorted((h.count(x),"23456789TJQKA".find(x))for x in h[::3])[::-1]);r=[r,(3,2,1,0,-1)][r==(12,3,2,1,0)];s=c[0]<2>r[0]-r[4]-3;f=h.count(h[1])>4;return max(c,s*(3,3,3,1,2),f*(3,3,3,1,3),s*f*(5,)),r
winner=lambda a,b:(v(a)>v(b))+2*(v(a)<v(b))
