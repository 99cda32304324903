extension GLDevice {
    /// Replaces `target` with a function of `source`, of which only `valid` is read.
    func filter(
        _ filter: Shader.Filter, _ source: Patch?, valid: IntRect? = nil, into target: Patch,
        configure: (GLProgram) -> Void
    ) throws(GLError) {
        let program: GLProgram = try use(.filter(filter))
        target.texture.attach()
        gl.viewport(0, 0, Int32(target.area.width), Int32(target.area.height))
        gl.disable(GL.blend)
        bind([source?.texture])
        program.set("targetArea", target.area)
        program.set("sourceArea", source?.area ?? .empty)
        program.set("validArea", valid ?? source?.area ?? .empty)
        configure(program)
        drawQuads(count: 1)
        work.paintedPixels += target.area.area
    }

    /// The same steps as `GaussianBlur.apply`, on the same grids: halve, filter across and down, and enlarge.
    func blur(_ source: Patch, into target: Patch, _ blur: GaussianBlur, keepsEdges: Bool, asSilhouette: Bool)
        throws(GLError)
    {
        var current: Patch = source
        var valid: IntRect = source.area.intersection(target.area.outset(by: blur.reach))
        guard !valid.isEmpty else {
            target.texture.attach()
            return gl.clearBufferfv(GL.color, 0, [0, 0, 0, 0])
        }
        /// A step without an area is the last.
        func step(_ kind: Shader.Filter, to area: IntRect?, _ numbers: [Float], direction: IntRect = .empty)
            throws(GLError)
        {
            let next: Patch = area.map { Patch($0, in: scratch.take(for: $0)) } ?? target
            try filter(kind, current, valid: valid, into: next) { program in
                program.set("keepsEdges", keepsEdges ? 1 : 0)
                program.set("asSilhouette", asSilhouette && area == nil ? 1 : 0)
                program.set("numbers", numbers)
                program.set("count", numbers.count)
                program.set("direction", direction)
            }
            if current.texture !== source.texture { scratch.giveBack(current.texture) }
            current = next
            valid = next.area
        }
        for _ in 0..<blur.levels { try step(.halve, to: GaussianBlur.area(valid, atLevel: 1), []) }
        let wanted: IntRect = GaussianBlur.area(target.area, atLevel: blur.levels).outset(by: blur.levels > 0 ? 1 : 0)
        let weights: [Float] = blur.weights.map { Float($0) / 256 }
        let rows: IntRect = IntRect(minX: wanted.minX, minY: valid.minY, maxX: wanted.maxX, maxY: valid.maxY)
        try step(.convolve, to: rows, weights, direction: IntRect(width: 1, height: 0))
        try step(.convolve, to: blur.levels > 0 ? wanted : nil, weights, direction: IntRect(width: 0, height: 1))
        if blur.levels > 0 { try step(.enlarge, to: nil, [1 / Float(1 << blur.levels)]) }
    }
}
