for(n=1,N=require("fs").readFileSync(0);n++<N;d<2&&console.log(n))for(d=n;n%--d;);
