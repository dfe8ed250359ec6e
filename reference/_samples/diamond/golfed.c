main(n,x,y){n=getchar()-65;for(y=~n;y++<n;puts(""))for(x=~n;x++<n;)putchar(abs(x)+abs(y)-n?32:abs(x)+65);}
