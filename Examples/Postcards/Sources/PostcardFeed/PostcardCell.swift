import UIKit

/// A photo above a title and a caption. Its constraints give it its height.
final class PostcardCell: UITableViewCell {
    static let identifier: String = "postcard"

    private let photoView: UIImageView = UIImageView()
    private let titleLabel: UILabel = UILabel()
    private let captionLabel: UILabel = UILabel()

    override init(style: UITableViewCell.CellStyle, reuseIdentifier: String?) {
        super.init(style: style, reuseIdentifier: reuseIdentifier)
        photoView.contentMode = .scaleAspectFill
        photoView.clipsToBounds = true
        photoView.layer.cornerRadius = 12
        titleLabel.font = .preferredFont(forTextStyle: .headline)
        captionLabel.font = .preferredFont(forTextStyle: .subheadline)
        captionLabel.textColor = .secondaryLabel
        captionLabel.numberOfLines = 0
        for label in [titleLabel, captionLabel] { label.adjustsFontForContentSizeCategory = true }

        let stack: UIStackView = UIStackView(arrangedSubviews: [photoView, titleLabel, captionLabel])
        stack.axis = .vertical
        stack.spacing = 2
        stack.setCustomSpacing(8, after: photoView)
        stack.translatesAutoresizingMaskIntoConstraints = false
        contentView.addSubview(stack)
        let margins: UILayoutGuide = contentView.layoutMarginsGuide
        NSLayoutConstraint.activate([
            stack.leadingAnchor.constraint(equalTo: margins.leadingAnchor),
            stack.trailingAnchor.constraint(equalTo: margins.trailingAnchor),
            stack.topAnchor.constraint(equalTo: margins.topAnchor),
            stack.bottomAnchor.constraint(equalTo: margins.bottomAnchor),
            photoView.heightAnchor.constraint(equalToConstant: 180),
        ])
    }

    required init?(coder: NSCoder) { nil }

    func show(_ postcard: Postcard, photo: UIImage) {
        photoView.image = photo
        titleLabel.text = postcard.title
        captionLabel.text = postcard.caption
    }
}
