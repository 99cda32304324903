/// One of several shares of an export, which can each be made on another machine.
public struct ExportPart: Equatable, Sendable {
    /// From 1.
    public let number: Int
    /// How many parts the whole has.
    public let count: Int
    /// Tells this job's parts from another's.
    ///
    /// The clip, the size, the options and the files on the stage are compared already. Put here whatever else decides the
    /// picture, such as the values set in a template.
    public var job: String = ""

    /// Nil unless `number` is from 1 to `count`, which is at most a million.
    public init?(_ number: Int, of count: Int, job: String = "") {
        guard number >= 1, number <= count, count <= 1_000_000 else { return nil }
        self.number = number
        self.count = count
        self.job = job
    }

    /// This part's run of `total` things, counted from 0. The shares differ in length by one at most.
    public func share(of total: Int) -> Range<Int> {
        func end(ofPart part: Int) -> Int { total / count * part + min(total % count, part) }
        return end(ofPart: number - 1)..<end(ofPart: number)
    }
}
