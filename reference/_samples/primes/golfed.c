main(n,d,N){for(scanf("%d",&N);n++<N;d<2&&printf("%d\n",n))for(d=n;n%--d;);}
