# This back end has no files to embed: it links the runtime of ../c.
