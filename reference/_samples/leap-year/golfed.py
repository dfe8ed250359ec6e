isLeap=lambda y:y%(y%25and 4or 16)<1
