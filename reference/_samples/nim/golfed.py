while 1:s=input();x=eval(s.replace(*" ^"));print(*[[h,h^x][h^x<h and(x:=0)<1]for h in map(int,s.split())])
