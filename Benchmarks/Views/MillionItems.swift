import AcetateDemos

private final class Numbers: UICollectionViewDataSource {
    final class Cell: UICollectionViewCell {
        let label: UILabel = UILabel(frame: CGRect(x: 0, y: 0, width: 90, height: 50))
    }

    let count: Int

    init(count: Int) { self.count = count }

    func collectionView(_ collectionView: UICollectionView, numberOfItemsInSection section: Int) -> Int { count }

    func collectionView(_ collectionView: UICollectionView, cellForItemAt indexPath: IndexPath) -> UICollectionViewCell
    {
        let cell: UICollectionViewCell = collectionView.dequeueReusableCell(withReuseIdentifier: "cell", for: indexPath)
        guard let label = (cell as? Cell)?.label else { return cell }
        if label.superview == nil { cell.contentView.addSubview(label) }
        label.text = "\(indexPath.item)"
        return cell
    }
}

/// Opens collections of a thousand and a million labelled cells, and scrolls each from end to end.
///
/// - Returns: Whether the larger opened about as fast, and needed no more cells.
func measureMillionItems() throws -> Bool {
    let results: [(opening: Double, cellCount: Int)] = try [1000, 1_000_000].map { count in
        let source: Numbers = Numbers(count: count)
        let runs: [(opening: Double, cellCount: Int)] = try (0..<5).map { _ in
            var stopwatch: Stopwatch = Stopwatch()
            let stage: Stage = try Stage(size: CGSize(width: 1280, height: 720))
            let layout: UICollectionViewFlowLayout = UICollectionViewFlowLayout()
            layout.itemSize = CGSize(width: 90, height: 50)
            let view: UICollectionView = UICollectionView(frame: stage.rootLayer.frame, collectionViewLayout: layout)
            view.register(Numbers.Cell.self, forCellWithReuseIdentifier: "cell")
            view.dataSource = source
            stage.rootLayer.addSublayer(view.layer)
            _ = try stage.image()
            let opening: Double = 1000 * stopwatch.lap()
            for step in 1...47 {
                stage.perform { view.contentOffset.y = (view.contentSize.height - 720) * CGFloat(step) / 47 }
            }
            return (opening, view.subviews.count)
        }
        let best: (opening: Double, cellCount: Int) = runs.min { $0.opening < $1.opening } ?? (.nan, 0)
        print("\(count) items: first frame in \(String(format: "%.1f", best.opening)) ms, \(best.cellCount) cells made")
        return best
    }
    return results[1].opening < 2 * results[0].opening && results[1].cellCount <= results[0].cellCount
}
