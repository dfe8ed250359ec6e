p,a;s(){for(int i=0;i<80;i++)printf(i%16>14?"%c\n":"%c",i-p?i-a?46:34:64);}
main(k){for(a=time(0)%79+1;p-a;p+=k?k-1?k-2?p%16<15:p<64?16:0:-!!(p%16):p>15?-16:0){s();k=getchar()&3;}}
