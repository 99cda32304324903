import UIKit

/// A feed of postcards. Pulling it down adds one at the top, and a tap opens its photo.
public final class FeedViewController: UITableViewController {
    private let firstCount: Int
    private var addedCount: Int = 0
    private var photos: [Int: UIImage] = [:]

    /// Makes the page for a title and a photo.
    public var makeDetail: ((String, UIImage) -> UIViewController)?

    /// A feed that starts with `count` postcards.
    public init(count: Int) {
        firstCount = count
        super.init(style: .plain)
        title = "Postcards"
        tabBarItem = UITabBarItem(title: "Feed", image: UIImage(systemName: "photo"), tag: 0)
    }

    /// Always fails, since the app has no storyboard.
    public required init?(coder: NSCoder) { nil }

    public override func viewDidLoad() {
        super.viewDidLoad()
        tableView.register(PostcardCell.self, forCellReuseIdentifier: PostcardCell.identifier)
        tableView.estimatedRowHeight = 270
        refreshControl = UIRefreshControl()
        refreshControl?.addAction(UIAction { [unowned self] _ in addPostcard() }, for: .valueChanged)
    }

    public override func tableView(_ tableView: UITableView, numberOfRowsInSection section: Int) -> Int {
        firstCount + addedCount
    }

    public override func tableView(_ tableView: UITableView, cellForRowAt indexPath: IndexPath) -> UITableViewCell {
        let cell: UITableViewCell = tableView.dequeueReusableCell(
            withIdentifier: PostcardCell.identifier, for: indexPath)
        let postcard: Postcard = postcard(at: indexPath)
        (cell as? PostcardCell)?.show(postcard, photo: photo(of: postcard))
        return cell
    }

    public override func tableView(_ tableView: UITableView, didSelectRowAt indexPath: IndexPath) {
        let postcard: Postcard = postcard(at: indexPath)
        if let detail = makeDetail?(postcard.title, photo(of: postcard)) { show(detail, sender: self) }
    }

    /// Those that were added come first, the newest at the top.
    private func postcard(at indexPath: IndexPath) -> Postcard {
        let row: Int = indexPath.row
        return Postcard(number: row < addedCount ? firstCount + addedCount - 1 - row : row - addedCount)
    }

    private func photo(of postcard: Postcard) -> UIImage {
        let photo: UIImage = photos[postcard.hueIndex] ?? postcard.paintPhoto()
        photos[postcard.hueIndex] = photo
        return photo
    }

    private func addPostcard() {
        // The pause stands for a request to a server.
        DispatchQueue.main.asyncAfter(deadline: .now() + 1) { [self] in
            addedCount += 1
            tableView.insertRows(at: [IndexPath(row: 0, section: 0)], with: .fade)
            refreshControl?.endRefreshing()
        }
    }
}
