libm = cc.find_library('m', required: false)
