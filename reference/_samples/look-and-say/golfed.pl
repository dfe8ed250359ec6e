($_,$n)=split$",<>;print($_,$/),s/(.)\1*/length($&).$1/ge while$n--
