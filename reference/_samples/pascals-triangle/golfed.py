r=1,
exec("print(*r);r=*map(sum,zip((0,*r),r)),1;"*int(input()))
