@_exported import AcetateScene
@_exported import AcetateTestSupport
