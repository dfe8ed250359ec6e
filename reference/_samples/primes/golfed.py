P=k=1
exec("P*=k*k;k+=1;P%k and print(k);"*~-int(input()))
