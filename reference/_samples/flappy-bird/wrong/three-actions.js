// Leaves out the action in the pipe.
const gameframe = () => ["TAP", "TAP", "TAP"];
