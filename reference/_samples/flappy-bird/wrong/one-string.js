// Joins the actions.
const gameframe = () => "TAP,TAP,TAP,TAP";
