def f(s):
 i=s.find(".");i<0<exit(print(s))
 for d in{*"123456789"}-{s[j]for j in range(89)if(i%10-j%10)*(i//10-j//10)*(i//30^j//30|i%10//3^j%10//3)==0}:f(s.replace(".",d,1))
f(open(0).read())
