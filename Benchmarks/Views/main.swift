import AcetateDemos

let arguments: [String] = Array(CommandLine.arguments.dropFirst())
switch (arguments.first, arguments.count) {
case ("photos", 2): try MarkedPhotos.make(in: URL(filePath: arguments[1]))
case ("carousel", 3...4) where ["cold", "warm"].contains(arguments[2]):
    let fling: CarouselFling = CarouselFling(folder: URL(filePath: arguments[1]), isWarm: arguments[2] == "warm")
    exit(try fling.measure(variant: arguments.dropFirst(3).first) ? 0 : 1)
case ("million", 1): exit(try measureMillionItems() ? 0 : 1)
case ("server", 2):
    let costs: ServerCosts = ServerCosts(photos: URL(filePath: arguments[1]))
    exit(try [costs.measureCarousel(), costs.measureManyClients()].contains(false) ? 1 : 0)
// The processes that `server` measures.
case ("play-carousel", 2): try ServerCosts.playCarousel(photos: URL(filePath: arguments[1]))
case ("serve", 2): try ServerCosts.serve(at: URL(filePath: arguments[1]))
default:
    print("usage: ViewsBenchmark photos FOLDER | carousel FOLDER cold|warm [VARIANT] | million | server FOLDER")
    exit(2)
}
