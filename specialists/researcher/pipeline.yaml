# Its scan describes the whole project and not a change, so reviews leave it out.
parts: {}
