eval s="$><<'eval s=';p s"
