package charts

// Table has the rows, in the order of the channel.
var Table = []Row{}
