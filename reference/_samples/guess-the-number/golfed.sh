read b;for((a=1;;)){ echo $[m=a+b>>1];read r||exit;[ $r = lower ]&&b=$[m-1]||a=$[m+1];}
