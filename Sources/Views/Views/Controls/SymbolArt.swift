/// Draws system symbols. The simple ones, which the built-in controls need, are strokes of our own. The rest are
/// stand-ins from the Material Icons font (Apache 2.0), if it is installed.
enum SymbolArt {
    private static let family: String = "Material Icons"

    /// Lines through points in a square of side 20, as x and y in turn.
    private static let strokes: [String: [[CGFloat]]] = [
        "chevron.left": [[13.5, 3, 6.5, 10, 13.5, 17]], "chevron.right": [[6.5, 3, 13.5, 10, 6.5, 17]],
        "chevron.backward": [[13.5, 3, 6.5, 10, 13.5, 17]], "chevron.forward": [[6.5, 3, 13.5, 10, 6.5, 17]],
        "chevron.up": [[3, 13.5, 10, 6.5, 17, 13.5]], "chevron.down": [[3, 6.5, 10, 13.5, 17, 6.5]],
        "checkmark": [[3, 11, 8, 16.5, 17, 3.5]], "plus": [[10, 3, 10, 17], [3, 10, 17, 10]],
        "minus": [[3, 10, 17, 10]],
        "xmark": [[4, 4, 16, 16], [16, 4, 4, 16]], "info": [[10, 8.5, 10, 17], [10, 2.9, 10, 3]],
        "line.3.horizontal": [[2, 5, 18, 5], [2, 10, 18, 10], [2, 15, 18, 15]], "": [],
    ]

    private static let icons: [String: String] = [
        "house": "home", "heart": "favorite_border", "heart.fill": "favorite", "star": "star_border",
        "star.fill": "star", "gear": "settings", "gearshape": "settings", "person": "person_outline",
        "person.fill": "person", "person.2": "people", "person.circle": "account_circle",
        "person.crop.circle": "account_circle", "magnifyingglass": "search", "trash": "delete_outline",
        "trash.fill": "delete", "pencil": "edit", "square.and.pencil": "edit", "square.and.arrow.up": "share",
        "square.and.arrow.down": "save_alt", "photo": "image", "photo.on.rectangle": "photo_library",
        "camera": "photo_camera", "video": "videocam", "bell": "notifications_none", "bell.fill": "notifications",
        "bookmark": "bookmark_border", "bookmark.fill": "bookmark", "envelope": "mail_outline", "envelope.fill": "mail",
        "phone": "call", "message": "chat_bubble_outline", "message.fill": "chat_bubble",
        "bubble.left": "chat_bubble_outline", "paperplane": "send", "paperclip": "attach_file", "link": "link",
        "folder": "folder_open", "folder.fill": "folder", "doc": "insert_drive_file", "doc.text": "description",
        "doc.on.doc": "content_copy", "calendar": "event", "clock": "schedule", "map": "map", "mappin": "place",
        "location": "near_me", "globe": "public", "lock": "lock", "lock.open": "lock_open", "key": "vpn_key",
        "eye": "visibility", "eye.slash": "visibility_off", "play": "play_arrow", "pause": "pause", "stop": "stop",
        "forward": "fast_forward", "backward": "fast_rewind", "speaker": "volume_mute", "speaker.wave.2": "volume_up",
        "speaker.slash": "volume_off", "mic": "mic", "music.note": "music_note", "cart": "shopping_cart",
        "bag": "local_mall", "creditcard": "credit_card", "gift": "card_giftcard", "tag": "label", "flag": "flag",
        "bolt": "flash_on", "sun.max": "wb_sunny", "moon": "brightness_2", "cloud": "cloud_queue",
        "cloud.fill": "cloud", "wifi": "wifi", "airplane": "flight", "car": "directions_car", "book": "book",
        "list.bullet": "format_list_bulleted", "square.grid.2x2": "dashboard", "slider.horizontal.3": "tune",
        "ellipsis": "more_horiz", "arrow.left": "arrow_back", "arrow.right": "arrow_forward",
        "arrow.up": "arrow_upward", "arrow.down": "arrow_downward", "arrow.clockwise": "refresh",
        "arrow.counterclockwise": "replay", "arrow.uturn.backward": "undo", "arrow.uturn.forward": "redo",
        "arrowshape.turn.up.left": "reply", "hand.thumbsup": "thumb_up", "hand.thumbsdown": "thumb_down",
        "questionmark.circle": "help_outline", "questionmark.circle.fill": "help",
        "exclamationmark.triangle": "warning", "exclamationmark.circle": "error_outline", "archivebox": "archive",
        "tray": "inbox", "printer": "print", "chart.bar": "bar_chart", "square": "check_box_outline_blank",
        "checkmark.square": "check_box",
    ]

    private static let warned: Locked<Set<String>> = Locked([])

    /// Draws in black, in a square from the origin of the current context.
    static func draw(_ name: String, side: CGFloat, thickness: CGFloat) {
        guard let context = UIGraphicsGetCurrentContext() else { return }
        context.scaleBy(x: side / 20, y: side / 20)
        context.setLineCap(.round)
        context.setLineJoin(.round)
        context.setLineWidth(thickness)
        let parts: [Substring] = name.split(separator: ".")
        let stem: String = parts.filter { $0 != "fill" && $0 != "circle" }.joined(separator: ".")
        if let lines = strokes[stem], !parts.isEmpty {
            if parts.contains("circle") {
                drawRing(in: context, isFilled: parts.contains("fill"), thickness: thickness)
            }
            return stroke(lines, in: context)
        }
        let icon: String? = icons[name] ?? icons[parts.filter { $0 != "fill" }.joined(separator: ".")] ?? icons[stem]
        let font: UIFont = UIFont(FontLibrary.system.perform { CTFont(family, size: 22) })
        if let icon, font.familyName == family {
            let size: CGSize = icon.size(withAttributes: [.font: font])
            return icon.draw(
                at: CGPoint(x: 10 - size.width / 2, y: 10 - size.height / 2), withAttributes: [.font: font])
        }
        stroke([[2, 2, 18, 2, 18, 18, 2, 18, 2, 2, 18, 18], [18, 2, 2, 18]], in: context)
        guard warned.withLock({ $0.insert(name).inserted }) else { return }
        let cause: String =
            icon == nil ? "it has no stand-in" : "the package fonts-material-design-icons-iconfont is not installed"
        Warnings.write("the system symbol '\(name)' is shown as a crossed box, since \(cause)")
    }

    /// Leaves the context ready for a smaller figure inside, which is cut out of a filled ring.
    private static func drawRing(in context: CGContext, isFilled: Bool, thickness: CGFloat) {
        context.setLineWidth(0.8 * thickness)
        context.addEllipse(in: CGRect(x: 1.5, y: 1.5, width: 17, height: 17))
        context.drawPath(using: isFilled ? .fillStroke : .stroke)
        if isFilled { context.setBlendMode(.destinationOut) }
        context.translateBy(x: 4.5, y: 4.5)
        context.scaleBy(x: 0.55, y: 0.55)
        context.setLineWidth(thickness / 0.6)
    }

    private static func stroke(_ lines: [[CGFloat]], in context: CGContext) {
        for line in lines {
            context.addLines(
                between: stride(from: 0, to: line.count, by: 2).map { CGPoint(x: line[$0], y: line[$0 + 1]) })
        }
        context.strokePath()
    }
}
