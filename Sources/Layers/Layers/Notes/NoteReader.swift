import AcetateWire

/// Is told what happens on the app's thread, with the stage's lock held.
package protocol NoteReader: AnyObject, Sendable {
    /// A chance to decode the images that the reader will need, while the time for that is still noted.
    func prepare(_ commit: Commit)
    /// - Parameter note: Comes before its commit reaches any renderer.
    func read(_ note: CommitNote?, times: AppTimes)
}

extension NoteReader {
    package func prepare(_ commit: Commit) {}
}

/// Also sees inside each frame.
package protocol StageWatcher: NoteReader {
    /// Called on the thread that drew.
    ///
    /// - Parameter commitCount: How many of the stage's commits the frame shows.
    func didRender(_ frame: Frame, at time: Double, commitCount: Int)
}
