@_exported import AcetateScene
