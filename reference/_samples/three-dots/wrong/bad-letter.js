// Puts spaces between the moves.
const threeDots = () => [..."→→→→→→→→→↓↓↓↓↓"].join(" ");
