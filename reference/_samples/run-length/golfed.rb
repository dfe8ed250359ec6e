def encode(s)=s.gsub(/(.)\1+/){[$&.size,$1]*""}
