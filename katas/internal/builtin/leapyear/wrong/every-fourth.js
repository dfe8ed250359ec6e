// Keeps the Julian calendar.
const isLeap = (year) => year % 4 === 0;
