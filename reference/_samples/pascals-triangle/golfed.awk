{for(;i++<$1;print"")for(j=c=1;j<=i;c=c*(i-j)/j++)printf c" "}
