isLeap=y=>!(y&(y%25?3:15))
