import AcetateCodecs
import AcetateLayers

extension Stage {
    /// The files of the documents and footage on the stage, which no export may replace. It walks the layers that are outside them.
    package var inputFiles: InputFiles {
        perform {
            var files: InputFiles = InputFiles()
            for case let holder as any InputFileHolder in videoLayers.compactMap(\.video) {
                files.add(holder.inputFiles)
            }
            var waiting: [CALayer] = [rootLayer]
            while let layer = waiting.popLast() {
                if let holder = layer.source?.attachment as? any InputFileHolder {
                    files.add(holder.inputFiles)
                    continue
                }
                waiting += layer.sublayers ?? []
                if let mask = layer.mask { waiting.append(mask) }
            }
            return files
        }
    }
}
