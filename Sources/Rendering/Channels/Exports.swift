@_exported import AcetateWire
