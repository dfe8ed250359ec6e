// Prints the path, where it should return it.
function threeDots() {
  console.log("→→→→→→→→→↓↓↓↓↓");
}
