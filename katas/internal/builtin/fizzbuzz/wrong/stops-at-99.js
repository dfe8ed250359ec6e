// Stops one short.
for (let n = 1; n < 100; n++) console.log((n % 3 ? "" : "Fizz") + (n % 5 ? "" : "Buzz") || n);
