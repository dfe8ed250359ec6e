n=require("fs").readFileSync(0)[0]-65;A=Math.abs;for(y=~n;y++<n;console.log(s))for(s="",x=~n;x++<n;)s+=Buffer.of(A(x)+A(y)-n?32:A(x)+65)
