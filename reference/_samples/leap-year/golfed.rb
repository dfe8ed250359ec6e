def isLeap(y)=y%(y%25>0?4:16)<1
