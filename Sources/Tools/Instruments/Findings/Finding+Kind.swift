extension Finding {
    /// The kinds of waste that the profiler knows.
    public enum Kind: String, CaseIterable, Sendable, Encodable {
        /// A shadow has no `shadowPath`.
        case shadowWithoutPath
        /// Rounded corners clip sublayers, or an image over a background.
        case clippedCorners
        /// A layer has a mask.
        case mask
        /// A layer of several parts is faded as one.
        case groupOpacity
        /// A layer has filters.
        case filter
        /// A layer with `shouldRasterize` keeps being drawn again.
        case rasterizationMisses
        /// `rasterizationScale` is far from the scale on screen.
        case rasterizationScale
        /// A costly subtree never changes inside, and could be rasterised.
        case stillSubtree
        /// A layer that is opaque, or all but, is blended.
        case needlessBlending
        /// Many layers lie on each pixel.
        case overdraw
        /// Many layers are never seen.
        case unseenLayers
        /// Layers are made and dropped all the time.
        case layerChurn
        /// Drawing code draws nothing.
        case emptyDrawing
        /// A layer is drawn whole for a small change.
        case wholeRedraw
        /// Text is drawn again because its layer is resized.
        case textResizing
        /// An image file is decoded on the app's thread, or when it is first shown.
        case decodingOnAppThread
        /// An image is much larger than it is shown.
        case oversizedImage
        /// An opaque image has an alpha channel.
        case unusedAlpha
        /// The frames of a `contents` animation take too much memory.
        case largeFlipBook
    }
}

extension Finding.Kind {
    /// In screens. What is often done on purpose is worth a mention only when there is much of it.
    var leastCost: Double {
        switch self {
        case .needlessBlending, .unusedAlpha, .oversizedImage, .stillSubtree: 0.1
        case .groupOpacity: 0.05
        default: 0
        }
    }

    var advice: (title: String, cause: String, fix: String) {
        switch self {
        case .shadowWithoutPath:
            (
                "Shadow without a path", "The layer is drawn offscreen in every frame to find its shadow's shape.",
                "Set shadowPath to the layer's outline, or put the shadow in an image."
            )
        case .clippedCorners:
            (
                "Clipped corners", "cornerRadius with masksToBounds draws the layer's parts offscreen to cut them.",
                "Turn masksToBounds off if nothing reaches the corners, or round the parts that do."
            )
        case .mask:
            (
                "Mask", "The layer and its mask are each drawn offscreen, and then combined.",
                "Use cornerRadius or masksToBounds for a simple shape, or put the mask's alpha into the image."
            )
        case .groupOpacity:
            (
                "Group opacity", "The layer's parts are drawn offscreen so that they fade as one.",
                "If the parts do not overlap, turn allowsGroupOpacity off. Otherwise fade one flattened image."
            )
        case .filter:
            (
                "Filter", "What is filtered is drawn offscreen, and goes through a pass for each filter.",
                "Filter the image ahead of time, or make the filtered area smaller."
            )
        case .rasterizationMisses:
            (
                "Rasterisation that keeps missing", "The cached picture is drawn again, so it only adds a pass.",
                "Turn shouldRasterize off, or move what changes out of the rasterised layer."
            )
        case .rasterizationScale:
            (
                "Wrong rasterizationScale", "The cached picture is blurry, or holds far more pixels than are shown.",
                "Set rasterizationScale to the scale at which the layer is shown."
            )
        case .stillSubtree:
            (
                "Still, costly subtree", "Nothing changes inside it, yet it is put together again in every frame.",
                "Set shouldRasterize, with rasterizationScale at the screen's scale, or flatten it to an image."
            )
        case .needlessBlending:
            (
                "Needless blending", "The layer hides all that is behind it, or nearly, but is not marked so.",
                "Set isOpaque on a layer that draws all of its bounds, and round an alpha near 1 up to 1."
            )
        case .overdraw:
            (
                "Heavy overdraw", "Each pixel is painted many times in a frame.",
                "Hide what is covered, crop clear margins from images, and merge layers that move together."
            )
        case .unseenLayers:
            (
                "Layers that are never seen",
                "They are off screen, hidden or covered, but take memory and commit time.",
                "Make layers only for what is in view, and reuse them as it scrolls."
            )
        case .layerChurn:
            (
                "Layers made and dropped", "Each new layer is allocated, committed whole and drawn from nothing.",
                "Keep the layers that leave in a pool, and reuse them."
            )
        case .emptyDrawing:
            (
                "Drawing that draws nothing", "An iPhone makes a backing store for any layer whose draw method runs.",
                "Remove the draw method, or the call of setNeedsDisplay()."
            )
        case .wholeRedraw:
            (
                "Whole redraw for a small change", "All of the backing store is drawn again, and little of it changes.",
                "Call setNeedsDisplay(_:) with the rectangle that changed."
            )
        case .textResizing:
            (
                "Text redrawn by resizing", "A text layer is laid out and drawn again whenever its bounds change.",
                "Keep its bounds fixed, and animate its position or transform, or clip it with its superlayer."
            )
        case .decodingOnAppThread:
            (
                "Image decoded on the app's thread", "The frame waits while the file is decoded.",
                "Load it through ImagePipeline, or on another thread, and assign the decoded image."
            )
        case .oversizedImage:
            (
                "Image much larger than shown", "Most of its pixels are decoded and held, but never seen.",
                "Shrink the file, or decode it at the size that is shown."
            )
        case .unusedAlpha:
            (
                "Unused alpha channel", "Every pixel is opaque, but an iPhone blends an image that has the channel.",
                "Save the image without alpha."
            )
        case .largeFlipBook:
            (
                "Flip-book too large for a phone",
                "The animation holds all of its frames, which are large once decoded.",
                "Use fewer or smaller frames, as 'acetate optimize --budget' does, or animate layers in their place."
            )
        }
    }
}
