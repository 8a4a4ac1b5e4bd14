<?xml version="1.0"?>
<opencv_storage><cascade><stageType>BOOST</stageType><featureType>HAAR</featureType>
<height>24</height><width>24</width>
<featureParams><maxCatCount>0</maxCatCount></featureParams>
<stages>
<_><stageThreshold>-1.178950e+00</stageThreshold><weakClassifiers>
<_><internalNodes>0 -1 0 5.069359e-02</internalNodes><leafValues>-0.398702 0.559213</leafValues></_>
<_><internalNodes>0 -1 1 1.279961e-02</internalNodes><leafValues>-0.380655 0.376632</leafValues></_>
<_><internalNodes>0 -1 2 -2.685903e-03</internalNodes><leafValues>0.350137 -0.242744</leafValues></_>
<_><internalNodes>0 -1 3 -1.816957e-02</internalNodes><leafValues>0.326198 -0.239389</leafValues></_>
<_><internalNodes>0 -1 4 4.182879e-03</internalNodes><leafValues>-0.237318 0.291179</leafValues></_>
<_><internalNodes>0 -1 5 -8.170517e-05</internalNodes><leafValues>0.241484 -0.181619</leafValues></_>
<_><internalNodes>0 -1 6 -8.968847e-05</internalNodes><leafValues>0.244877 -0.173714</leafValues></_>
<_><internalNodes>0 -1 7 3.803836e-04</internalNodes><leafValues>-0.144294 0.274518</leafValues></_>
<_><internalNodes>0 -1 8 5.002306e-03</internalNodes><leafValues>-0.100766 0.365021</leafValues></_>
<_><internalNodes>0 -1 9 -2.099319e-03</internalNodes><leafValues>0.283705 -0.120480</leafValues></_>
<_><internalNodes>0 -1 10 -1.537388e-03</internalNodes><leafValues>0.237566 -0.141370</leafValues></_>
<_><internalNodes>0 -1 11 -9.820623e-03</internalNodes><leafValues>0.262728 -0.132153</leafValues></_>
<_><internalNodes>0 -1 12 1.830010e-02</internalNodes><leafValues>-0.103707 0.366593</leafValues></_>
<_><internalNodes>0 -1 13 1.000000e-06</internalNodes><leafValues>-0.166613 0.191256</leafValues></_>
<_><internalNodes>0 -1 14 1.567350e-03</internalNodes><leafValues>-0.130369 0.215205</leafValues></_>
<_><internalNodes>0 -1 15 1.000000e-06</internalNodes><leafValues>-0.158791 0.187198</leafValues></_>
<_><internalNodes>0 -1 16 -3.165363e-04</internalNodes><leafValues>0.214265 -0.121719</leafValues></_>
<_><internalNodes>0 -1 17 -1.921911e-02</internalNodes><leafValues>0.216630 -0.112241</leafValues></_>
</weakClassifiers></_>
<_><stageThreshold>-1.090485e+00</stageThreshold><weakClassifiers>
<_><internalNodes>0 -1 18 8.454858e-02</internalNodes><leafValues>-0.316036 0.487669</leafValues></_>
<_><internalNodes>0 -1 19 3.630693e-02</internalNodes><leafValues>-0.243213 0.387518</leafValues></_>
<_><internalNodes>0 -1 20 1.697232e-02</internalNodes><leafValues>-0.168140 0.309633</leafValues></_>
<_><internalNodes>0 -1 21 -5.600570e-03</internalNodes><leafValues>0.263459 -0.180694</leafValues></_>
<_><internalNodes>0 -1 22 -1.079233e-02</internalNodes><leafValues>0.248915 -0.184497</leafValues></_>
<_><internalNodes>0 -1 23 -5.772548e-05</internalNodes><leafValues>0.206740 -0.179039</leafValues></_>
<_><internalNodes>0 -1 24 2.693868e-02</internalNodes><leafValues>-0.141890 0.208218</leafValues></_>
<_><internalNodes>0 -1 25 -6.895723e-05</internalNodes><leafValues>0.155409 -0.180028</leafValues></_>
<_><internalNodes>0 -1 26 -2.453609e-04</internalNodes><leafValues>0.186700 -0.129803</leafValues></_>
<_><internalNodes>0 -1 27 -6.486161e-03</internalNodes><leafValues>0.164298 -0.140927</leafValues></_>
<_><internalNodes>0 -1 28 1.080738e-03</internalNodes><leafValues>-0.104410 0.212100</leafValues></_>
<_><internalNodes>0 -1 29 -9.017570e-04</internalNodes><leafValues>0.223227 -0.120122</leafValues></_>
<_><internalNodes>0 -1 30 1.000000e-06</internalNodes><leafValues>-0.133877 0.167073</leafValues></_>
<_><internalNodes>0 -1 31 -1.531972e-04</internalNodes><leafValues>0.209326 -0.110922</leafValues></_>
<_><internalNodes>0 -1 32 3.327505e-03</internalNodes><leafValues>-0.081948 0.251752</leafValues></_>
<_><internalNodes>0 -1 33 -1.482402e-02</internalNodes><leafValues>0.233445 -0.089410</leafValues></_>
<_><internalNodes>0 -1 34 1.165769e-01</internalNodes><leafValues>-0.053191 0.341730</leafValues></_>
<_><internalNodes>0 -1 35 8.454858e-02</internalNodes><leafValues>0.100765 -0.201706</leafValues></_>
<_><internalNodes>0 -1 36 1.467353e-02</internalNodes><leafValues>-0.061211 0.298073</leafValues></_>
<_><internalNodes>0 -1 37 -1.878305e-03</internalNodes><leafValues>0.199431 -0.121960</leafValues></_>
<_><internalNodes>0 -1 38 -1.799776e-03</internalNodes><leafValues>0.146052 -0.109623</leafValues></_>
<_><internalNodes>0 -1 39 2.085795e-02</internalNodes><leafValues>0.036218 -0.458545</leafValues></_>
<_><internalNodes>0 -1 40 2.656745e-03</internalNodes><leafValues>-0.093438 0.183144</leafValues></_>
<_><internalNodes>0 -1 41 9.275095e-04</internalNodes><leafValues>-0.108108 0.157659</leafValues></_>
<_><internalNodes>0 -1 42 -2.585566e-02</internalNodes><leafValues>0.215717 -0.075221</leafValues></_>
<_><internalNodes>0 -1 43 -3.928496e-03</internalNodes><leafValues>0.190243 -0.093356</leafValues></_>
<_><internalNodes>0 -1 44 -5.319370e-03</internalNodes><leafValues>0.176157 -0.083596</leafValues></_>
<_><internalNodes>0 -1 45 1.971544e-03</internalNodes><leafValues>-0.096083 0.154867</leafValues></_>
<_><internalNodes>0 -1 46 -6.595223e-02</internalNodes><leafValues>0.425885 -0.036505</leafValues></_>
<_><internalNodes>0 -1 47 9.850988e-07</internalNodes><leafValues>-0.110559 0.139882</leafValues></_>
<_><internalNodes>0 -1 48 -5.289747e-04</internalNodes><leafValues>0.171226 -0.101877</leafValues></_>
<_><internalNodes>0 -1 49 2.268677e-02</internalNodes><leafValues>0.033749 -0.479516</leafValues></_>
<_><internalNodes>0 -1 50 -4.877257e-03</internalNodes><leafValues>-0.440359 0.029707</leafValues></_>
<_><internalNodes>0 -1 51 -3.448142e-03</internalNodes><leafValues>0.167129 -0.084990</leafValues></_>
<_><internalNodes>0 -1 52 -3.546781e-04</internalNodes><leafValues>0.119321 -0.116743</leafValues></_>
<_><internalNodes>0 -1 53 1.574682e-03</internalNodes><leafValues>-0.088965 0.149456</leafValues></_>
<_><internalNodes>0 -1 54 9.136617e-02</internalNodes><leafValues>0.045619 -0.279925</leafValues></_>
<_><internalNodes>0 -1 55 6.756646e-03</internalNodes><leafValues>0.033083 -0.368839</leafValues></_>
<_><internalNodes>0 -1 56 1.000000e-06</internalNodes><leafValues>-0.114608 0.109197</leafValues></_>
<_><internalNodes>0 -1 57 2.045559e-03</internalNodes><leafValues>-0.073017 0.193060</leafValues></_>
<_><internalNodes>0 -1 58 -8.185221e-03</internalNodes><leafValues>0.193579 -0.070989</leafValues></_>
<_><internalNodes>0 -1 59 -1.746805e-02</internalNodes><leafValues>0.169685 -0.077714</leafValues></_>
<_><internalNodes>0 -1 60 -7.374792e-04</internalNodes><leafValues>0.151462 -0.080189</leafValues></_>
<_><internalNodes>0 -1 61 9.278344e-03</internalNodes><leafValues>0.027445 -0.445206</leafValues></_>
<_><internalNodes>0 -1 62 5.243020e-03</internalNodes><leafValues>-0.095072 0.135018</leafValues></_>
</weakClassifiers></_>
<_><stageThreshold>-1.049149e+00</stageThreshold><weakClassifiers>
<_><internalNodes>0 -1 63 3.288051e-02</internalNodes><leafValues>-0.340691 0.398721</leafValues></_>
<_><internalNodes>0 -1 64 1.117285e-01</internalNodes><leafValues>-0.258962 0.349335</leafValues></_>
<_><internalNodes>0 -1 65 -2.206364e-02</internalNodes><leafValues>0.290899 -0.112330</leafValues></_>
<_><internalNodes>0 -1 66 -7.689102e-03</internalNodes><leafValues>0.182490 -0.184763</leafValues></_>
<_><internalNodes>0 -1 67 -3.860930e-03</internalNodes><leafValues>0.171588 -0.156636</leafValues></_>
<_><internalNodes>0 -1 68 3.606291e-03</internalNodes><leafValues>-0.133173 0.193601</leafValues></_>
<_><internalNodes>0 -1 69 -3.680515e-02</internalNodes><leafValues>-0.485160 0.047929</leafValues></_>
<_><internalNodes>0 -1 70 6.205331e-02</internalNodes><leafValues>0.039870 -0.519553</leafValues></_>
<_><internalNodes>0 -1 71 3.911704e-02</internalNodes><leafValues>0.055109 -0.359466</leafValues></_>
<_><internalNodes>0 -1 72 6.089644e-03</internalNodes><leafValues>-0.085409 0.223313</leafValues></_>
<_><internalNodes>0 -1 73 -9.589626e-04</internalNodes><leafValues>0.197138 -0.085203</leafValues></_>
<_><internalNodes>0 -1 74 7.345640e-03</internalNodes><leafValues>0.036209 -0.467235</leafValues></_>
<_><internalNodes>0 -1 75 -4.721387e-03</internalNodes><leafValues>0.167552 -0.098981</leafValues></_>
<_><internalNodes>0 -1 76 2.438125e-02</internalNodes><leafValues>-0.068340 0.241309</leafValues></_>
<_><internalNodes>0 -1 77 5.974011e-03</internalNodes><leafValues>-0.077876 0.218795</leafValues></_>
<_><internalNodes>0 -1 78 -4.429671e-03</internalNodes><leafValues>0.173000 -0.098420</leafValues></_>
<_><internalNodes>0 -1 79 1.455638e-02</internalNodes><leafValues>-0.063863 0.258345</leafValues></_>
<_><internalNodes>0 -1 80 -3.371732e-02</internalNodes><leafValues>0.237334 -0.086065</leafValues></_>
<_><internalNodes>0 -1 81 8.147873e-03</internalNodes><leafValues>0.032149 -0.489711</leafValues></_>
<_><internalNodes>0 -1 82 6.431894e-03</internalNodes><leafValues>-0.101302 0.144989</leafValues></_>
<_><internalNodes>0 -1 83 1.978256e-01</internalNodes><leafValues>-0.040131 0.373857</leafValues></_>
<_><internalNodes>0 -1 84 7.223647e-02</internalNodes><leafValues>-0.031288 0.398143</leafValues></_>
<_><internalNodes>0 -1 85 3.729874e-03</internalNodes><leafValues>-0.048906 0.256610</leafValues></_>
<_><internalNodes>0 -1 86 7.569657e-03</internalNodes><leafValues>0.030462 -0.437266</leafValues></_>
<_><internalNodes>0 -1 87 1.158708e-03</internalNodes><leafValues>-0.070046 0.190392</leafValues></_>
<_><internalNodes>0 -1 88 -6.847666e-05</internalNodes><leafValues>0.133359 -0.094456</leafValues></_>
<_><internalNodes>0 -1 89 -1.151694e-03</internalNodes><leafValues>0.163177 -0.074978</leafValues></_>
<_><internalNodes>0 -1 90 6.782995e-03</internalNodes><leafValues>0.029059 -0.422537</leafValues></_>
<_><internalNodes>0 -1 91 -1.149507e-02</internalNodes><leafValues>0.152996 -0.077014</leafValues></_>
<_><internalNodes>0 -1 92 -1.381068e-03</internalNodes><leafValues>0.112178 -0.099147</leafValues></_>
<_><internalNodes>0 -1 93 -1.005637e-02</internalNodes><leafValues>0.260621 -0.044120</leafValues></_>
<_><internalNodes>0 -1 94 -1.363194e-02</internalNodes><leafValues>-0.433827 0.026330</leafValues></_>
<_><internalNodes>0 -1 95 1.270474e-02</internalNodes><leafValues>-0.058772 0.194546</leafValues></_>
<_><internalNodes>0 -1 96 2.133462e-03</internalNodes><leafValues>-0.063583 0.195328</leafValues></_>
<_><internalNodes>0 -1 97 -9.897761e-02</internalNodes><leafValues>-0.381580 0.034400</leafValues></_>
<_><internalNodes>0 -1 98 -5.218907e-03</internalNodes><leafValues>-0.374137 0.028848</leafValues></_>
<_><internalNodes>0 -1 99 5.171658e-03</internalNodes><leafValues>0.028606 -0.380639</leafValues></_>
<_><internalNodes>0 -1 100 1.000000e-06</internalNodes><leafValues>-0.109219 0.110911</leafValues></_>
<_><internalNodes>0 -1 101 -1.700057e-04</internalNodes><leafValues>0.114312 -0.095169</leafValues></_>
<_><internalNodes>0 -1 102 4.912317e-02</internalNodes><leafValues>-0.033062 0.337318</leafValues></_>
<_><internalNodes>0 -1 103 -1.090842e-02</internalNodes><leafValues>-0.413513 0.026509</leafValues></_>
<_><internalNodes>0 -1 104 9.399520e-04</internalNodes><leafValues>-0.094854 0.112683</leafValues></_>
<_><internalNodes>0 -1 105 6.745240e-02</internalNodes><leafValues>0.025497 -0.429097</leafValues></_>
<_><internalNodes>0 -1 106 1.829671e-03</internalNodes><leafValues>-0.091575 0.126254</leafValues></_>
<_><internalNodes>0 -1 107 -8.791753e-04</internalNodes><leafValues>0.118267 -0.090656</leafValues></_>
<_><internalNodes>0 -1 108 -8.795632e-03</internalNodes><leafValues>-0.343029 0.029037</leafValues></_>
<_><internalNodes>0 -1 109 5.744465e-02</internalNodes><leafValues>0.025189 -0.392121</leafValues></_>
<_><internalNodes>0 -1 110 -3.787918e-03</internalNodes><leafValues>0.154422 -0.067825</leafValues></_>
<_><internalNodes>0 -1 111 1.053737e-03</internalNodes><leafValues>-0.077022 0.162176</leafValues></_>
<_><internalNodes>0 -1 112 -1.385332e-02</internalNodes><leafValues>0.206783 -0.052008</leafValues></_>
<_><internalNodes>0 -1 113 5.531044e-03</internalNodes><leafValues>-0.071788 0.137775</leafValues></_>
<_><internalNodes>0 -1 114 -1.798861e-03</internalNodes><leafValues>0.137347 -0.075747</leafValues></_>
<_><internalNodes>0 -1 115 2.439784e-03</internalNodes><leafValues>-0.080213 0.126695</leafValues></_>
<_><internalNodes>0 -1 116 -3.192385e-02</internalNodes><leafValues>0.165317 -0.064389</leafValues></_>
<_><internalNodes>0 -1 117 1.000000e-06</internalNodes><leafValues>-0.100725 0.099190</leafValues></_>
<_><internalNodes>0 -1 118 9.850988e-07</internalNodes><leafValues>-0.099767 0.107369</leafValues></_>
<_><internalNodes>0 -1 119 -7.054700e-03</internalNodes><leafValues>-0.372347 0.026878</leafValues></_>
<_><internalNodes>0 -1 120 1.752936e-03</internalNodes><leafValues>0.046252 -0.208280</leafValues></_>
<_><internalNodes>0 -1 121 2.237456e-03</internalNodes><leafValues>-0.071576 0.131276</leafValues></_>
<_><internalNodes>0 -1 122 -9.077398e-03</internalNodes><leafValues>-0.416165 0.025672</leafValues></_>
<_><internalNodes>0 -1 123 1.257651e-02</internalNodes><leafValues>-0.069712 0.140626</leafValues></_>
<_><internalNodes>0 -1 124 -7.610355e-02</internalNodes><leafValues>-0.350010 0.028491</leafValues></_>
<_><internalNodes>0 -1 125 -6.809069e-03</internalNodes><leafValues>0.214310 -0.042850</leafValues></_>
<_><internalNodes>0 -1 126 -2.155291e-05</internalNodes><leafValues>0.090698 -0.096014</leafValues></_>
<_><internalNodes>0 -1 127 1.251576e-01</internalNodes><leafValues>-0.055916 0.158199</leafValues></_>
<_><internalNodes>0 -1 128 -1.734665e-03</internalNodes><leafValues>0.145264 -0.064552</leafValues></_>
<_><internalNodes>0 -1 129 -1.256497e-02</internalNodes><leafValues>0.113219 -0.080390</leafValues></_>
<_><internalNodes>0 -1 130 -2.385799e-03</internalNodes><leafValues>0.138748 -0.062584</leafValues></_>
<_><internalNodes>0 -1 131 1.545911e-02</internalNodes><leafValues>0.019915 -0.430467</leafValues></_>
<_><internalNodes>0 -1 132 -1.697884e-02</internalNodes><leafValues>0.209635 -0.040211</leafValues></_>
<_><internalNodes>0 -1 133 5.811484e-03</internalNodes><leafValues>0.024683 -0.353952</leafValues></_>
<_><internalNodes>0 -1 134 1.002647e-02</internalNodes><leafValues>-0.060897 0.135096</leafValues></_>
<_><internalNodes>0 -1 135 1.968613e-02</internalNodes><leafValues>0.021100 -0.406044</leafValues></_>
<_><internalNodes>0 -1 136 3.871954e-03</internalNodes><leafValues>-0.056421 0.141047</leafValues></_>
<_><internalNodes>0 -1 137 1.152231e-02</internalNodes><leafValues>0.018785 -0.400773</leafValues></_>
</weakClassifiers></_>
<_><stageThreshold>-1.049124e+00</stageThreshold><weakClassifiers>
<_><internalNodes>0 -1 138 6.353778e-02</internalNodes><leafValues>-0.314358 0.320920</leafValues></_>
<_><internalNodes>0 -1 139 1.477149e-01</internalNodes><leafValues>-0.183127 0.303096</leafValues></_>
<_><internalNodes>0 -1 140 -3.460063e-03</internalNodes><leafValues>0.221557 -0.151165</leafValues></_>
<_><internalNodes>0 -1 141 -4.940081e-02</internalNodes><leafValues>0.256728 -0.110250</leafValues></_>
<_><internalNodes>0 -1 142 4.307508e-02</internalNodes><leafValues>-0.128899 0.202810</leafValues></_>
<_><internalNodes>0 -1 143 6.974283e-02</internalNodes><leafValues>-0.072798 0.279758</leafValues></_>
<_><internalNodes>0 -1 144 -1.047796e-03</internalNodes><leafValues>0.134552 -0.139416</leafValues></_>
<_><internalNodes>0 -1 145 -9.948445e-03</internalNodes><leafValues>0.206624 -0.088210</leafValues></_>
<_><internalNodes>0 -1 146 -4.017449e-03</internalNodes><leafValues>0.155448 -0.110132</leafValues></_>
<_><internalNodes>0 -1 147 -3.514303e-02</internalNodes><leafValues>-0.334797 0.048539</leafValues></_>
<_><internalNodes>0 -1 148 -1.306491e-02</internalNodes><leafValues>0.212542 -0.069042</leafValues></_>
<_><internalNodes>0 -1 149 -2.541231e-05</internalNodes><leafValues>0.111454 -0.126933</leafValues></_>
<_><internalNodes>0 -1 150 2.042265e-03</internalNodes><leafValues>-0.077980 0.184441</leafValues></_>
<_><internalNodes>0 -1 151 -1.920713e-03</internalNodes><leafValues>0.221429 -0.098145</leafValues></_>
<_><internalNodes>0 -1 152 -6.959139e-03</internalNodes><leafValues>-0.435362 0.032128</leafValues></_>
<_><internalNodes>0 -1 153 -9.681014e-03</internalNodes><leafValues>-0.452825 0.025411</leafValues></_>
<_><internalNodes>0 -1 154 -1.000907e-01</internalNodes><leafValues>-0.310615 0.035908</leafValues></_>
<_><internalNodes>0 -1 155 -2.289100e-04</internalNodes><leafValues>0.125785 -0.098583</leafValues></_>
<_><internalNodes>0 -1 156 5.632245e-03</internalNodes><leafValues>0.033198 -0.371148</leafValues></_>
<_><internalNodes>0 -1 157 -3.019108e-04</internalNodes><leafValues>0.106641 -0.107505</leafValues></_>
<_><internalNodes>0 -1 158 4.373135e-04</internalNodes><leafValues>-0.089961 0.127888</leafValues></_>
<_><internalNodes>0 -1 159 2.320395e-03</internalNodes><leafValues>-0.078056 0.153418</leafValues></_>
<_><internalNodes>0 -1 160 2.389969e-03</internalNodes><leafValues>-0.081273 0.144811</leafValues></_>
<_><internalNodes>0 -1 161 -2.018250e-02</internalNodes><leafValues>0.184865 -0.060265</leafValues></_>
<_><internalNodes>0 -1 162 2.468006e-03</internalNodes><leafValues>-0.077766 0.144744</leafValues></_>
<_><internalNodes>0 -1 163 6.841944e-03</internalNodes><leafValues>-0.083512 0.128783</leafValues></_>
<_><internalNodes>0 -1 164 3.474341e-03</internalNodes><leafValues>-0.091892 0.121133</leafValues></_>
<_><internalNodes>0 -1 165 7.269077e-02</internalNodes><leafValues>0.027109 -0.410653</leafValues></_>
<_><internalNodes>0 -1 166 9.962747e-07</internalNodes><leafValues>-0.104472 0.108419</leafValues></_>
<_><internalNodes>0 -1 167 2.210004e-05</internalNodes><leafValues>-0.100098 0.108429</leafValues></_>
<_><internalNodes>0 -1 168 4.753584e-03</internalNodes><leafValues>0.027622 -0.386608</leafValues></_>
<_><internalNodes>0 -1 169 1.352705e-02</internalNodes><leafValues>0.023567 -0.398176</leafValues></_>
<_><internalNodes>0 -1 170 5.919152e-03</internalNodes><leafValues>-0.070654 0.143306</leafValues></_>
<_><internalNodes>0 -1 171 -9.525178e-03</internalNodes><leafValues>0.188453 -0.065358</leafValues></_>
<_><internalNodes>0 -1 172 -6.808138e-03</internalNodes><leafValues>-0.404475 0.024649</leafValues></_>
<_><internalNodes>0 -1 173 -9.662627e-02</internalNodes><leafValues>0.253655 -0.037569</leafValues></_>
<_><internalNodes>0 -1 174 4.006749e-02</internalNodes><leafValues>-0.042958 0.223770</leafValues></_>
<_><internalNodes>0 -1 175 -2.706720e-03</internalNodes><leafValues>0.150274 -0.060383</leafValues></_>
<_><internalNodes>0 -1 176 1.000000e-06</internalNodes><leafValues>-0.094605 0.095665</leafValues></_>
<_><internalNodes>0 -1 177 3.461358e-02</internalNodes><leafValues>-0.051084 0.179872</leafValues></_>
<_><internalNodes>0 -1 178 1.369731e-03</internalNodes><leafValues>-0.072997 0.117209</leafValues></_>
<_><internalNodes>0 -1 179 -1.773013e-03</internalNodes><leafValues>0.109701 -0.078158</leafValues></_>
<_><internalNodes>0 -1 180 1.564505e-02</internalNodes><leafValues>0.023687 -0.368912</leafValues></_>
<_><internalNodes>0 -1 181 2.711715e-02</internalNodes><leafValues>0.022620 -0.353276</leafValues></_>
<_><internalNodes>0 -1 182 4.968958e-04</internalNodes><leafValues>-0.066314 0.123940</leafValues></_>
<_><internalNodes>0 -1 183 -5.077957e-03</internalNodes><leafValues>-0.326781 0.025715</leafValues></_>
<_><internalNodes>0 -1 184 4.526796e-03</internalNodes><leafValues>0.034747 -0.239249</leafValues></_>
<_><internalNodes>0 -1 185 -5.457745e-02</internalNodes><leafValues>-0.346656 0.024398</leafValues></_>
<_><internalNodes>0 -1 186 1.894878e-03</internalNodes><leafValues>-0.054790 0.160823</leafValues></_>
<_><internalNodes>0 -1 187 -6.515516e-04</internalNodes><leafValues>0.085291 -0.100219</leafValues></_>
<_><internalNodes>0 -1 188 -1.685755e-02</internalNodes><leafValues>0.320099 -0.025819</leafValues></_>
<_><internalNodes>0 -1 189 -2.075000e-03</internalNodes><leafValues>0.129512 -0.062811</leafValues></_>
<_><internalNodes>0 -1 190 6.948085e-03</internalNodes><leafValues>0.028061 -0.309981</leafValues></_>
<_><internalNodes>0 -1 191 1.000000e-06</internalNodes><leafValues>-0.094474 0.087782</leafValues></_>
<_><internalNodes>0 -1 192 1.536180e-02</internalNodes><leafValues>-0.055106 0.155523</leafValues></_>
<_><internalNodes>0 -1 193 3.438848e-02</internalNodes><leafValues>-0.038133 0.219499</leafValues></_>
<_><internalNodes>0 -1 194 -7.694955e-03</internalNodes><leafValues>0.110499 -0.074961</leafValues></_>
<_><internalNodes>0 -1 195 9.925494e-07</internalNodes><leafValues>-0.089196 0.088647</leafValues></_>
<_><internalNodes>0 -1 196 5.522983e-03</internalNodes><leafValues>0.041583 -0.189705</leafValues></_>
<_><internalNodes>0 -1 197 -1.681188e-02</internalNodes><leafValues>-0.224582 0.035038</leafValues></_>
<_><internalNodes>0 -1 198 -1.316492e-02</internalNodes><leafValues>0.218852 -0.041685</leafValues></_>
<_><internalNodes>0 -1 199 5.812397e-03</internalNodes><leafValues>-0.071727 0.123532</leafValues></_>
<_><internalNodes>0 -1 200 -9.883778e-05</internalNodes><leafValues>0.091949 -0.092060</leafValues></_>
<_><internalNodes>0 -1 201 2.255027e-02</internalNodes><leafValues>0.023523 -0.398653</leafValues></_>
<_><internalNodes>0 -1 202 -5.432801e-05</internalNodes><leafValues>0.085045 -0.100649</leafValues></_>
<_><internalNodes>0 -1 203 -6.195387e-02</internalNodes><leafValues>-0.354332 0.021028</leafValues></_>
<_><internalNodes>0 -1 204 -6.412064e-02</internalNodes><leafValues>-0.246595 0.029624</leafValues></_>
<_><internalNodes>0 -1 205 -4.105999e-04</internalNodes><leafValues>0.113475 -0.066677</leafValues></_>
<_><internalNodes>0 -1 206 3.614622e-03</internalNodes><leafValues>0.034854 -0.207954</leafValues></_>
<_><internalNodes>0 -1 207 3.296571e-03</internalNodes><leafValues>-0.050620 0.148644</leafValues></_>
<_><internalNodes>0 -1 208 9.865301e-03</internalNodes><leafValues>0.021030 -0.370561</leafValues></_>
<_><internalNodes>0 -1 209 -7.763918e-02</internalNodes><leafValues>0.258100 -0.028879</leafValues></_>
<_><internalNodes>0 -1 210 1.598410e-02</internalNodes><leafValues>0.027774 -0.277308</leafValues></_>
<_><internalNodes>0 -1 211 -6.211067e-04</internalNodes><leafValues>0.127370 -0.060169</leafValues></_>
<_><internalNodes>0 -1 212 7.143409e-03</internalNodes><leafValues>0.028401 -0.249691</leafValues></_>
<_><internalNodes>0 -1 213 2.761232e-03</internalNodes><leafValues>-0.063336 0.116850</leafValues></_>
<_><internalNodes>0 -1 214 9.796279e-03</internalNodes><leafValues>0.023575 -0.314326</leafValues></_>
<_><internalNodes>0 -1 215 6.425367e-03</internalNodes><leafValues>-0.037954 0.188876</leafValues></_>
<_><internalNodes>0 -1 216 1.029802e-06</internalNodes><leafValues>-0.085461 0.081119</leafValues></_>
<_><internalNodes>0 -1 217 1.014901e-06</internalNodes><leafValues>-0.078829 0.086762</leafValues></_>
<_><internalNodes>0 -1 218 5.510237e-02</internalNodes><leafValues>0.019091 -0.350513</leafValues></_>
<_><internalNodes>0 -1 219 2.200292e-02</internalNodes><leafValues>-0.045411 0.160231</leafValues></_>
<_><internalNodes>0 -1 220 -3.551079e-04</internalNodes><leafValues>0.116191 -0.057793</leafValues></_>
<_><internalNodes>0 -1 221 -6.981148e-03</internalNodes><leafValues>-0.286372 0.023522</leafValues></_>
<_><internalNodes>0 -1 222 5.038248e-04</internalNodes><leafValues>-0.067856 0.091383</leafValues></_>
<_><internalNodes>0 -1 223 -2.548201e-03</internalNodes><leafValues>0.086966 -0.080057</leafValues></_>
<_><internalNodes>0 -1 224 5.834819e-03</internalNodes><leafValues>0.019162 -0.331288</leafValues></_>
<_><internalNodes>0 -1 225 2.250754e-02</internalNodes><leafValues>0.019943 -0.292618</leafValues></_>
<_><internalNodes>0 -1 226 -2.598791e-03</internalNodes><leafValues>0.108268 -0.057331</leafValues></_>
<_><internalNodes>0 -1 227 -9.036614e-03</internalNodes><leafValues>-0.268679 0.023423</leafValues></_>
<_><internalNodes>0 -1 228 1.019937e-02</internalNodes><leafValues>-0.046311 0.149542</leafValues></_>
<_><internalNodes>0 -1 229 -6.286337e-03</internalNodes><leafValues>0.106629 -0.060083</leafValues></_>
<_><internalNodes>0 -1 230 -6.010549e-02</internalNodes><leafValues>-0.368754 0.021106</leafValues></_>
<_><internalNodes>0 -1 231 1.286806e-02</internalNodes><leafValues>-0.054770 0.137385</leafValues></_>
<_><internalNodes>0 -1 232 -3.577698e-03</internalNodes><leafValues>0.109365 -0.068121</leafValues></_>
<_><internalNodes>0 -1 233 -1.080515e-02</internalNodes><leafValues>-0.261475 0.023693</leafValues></_>
<_><internalNodes>0 -1 234 2.779235e-02</internalNodes><leafValues>-0.052205 0.107969</leafValues></_>
<_><internalNodes>0 -1 235 -2.349271e-03</internalNodes><leafValues>0.163435 -0.040413</leafValues></_>
<_><internalNodes>0 -1 236 7.085667e-04</internalNodes><leafValues>-0.066903 0.094479</leafValues></_>
<_><internalNodes>0 -1 237 -4.238163e-02</internalNodes><leafValues>0.267827 -0.022953</leafValues></_>
<_><internalNodes>0 -1 238 1.000000e-06</internalNodes><leafValues>-0.091698 0.071889</leafValues></_>
<_><internalNodes>0 -1 239 -1.023011e-01</internalNodes><leafValues>-0.320052 0.019264</leafValues></_>
<_><internalNodes>0 -1 240 -9.146092e-03</internalNodes><leafValues>0.073117 -0.087885</leafValues></_>
<_><internalNodes>0 -1 241 2.183448e-01</internalNodes><leafValues>-0.026718 0.278035</leafValues></_>
<_><internalNodes>0 -1 242 6.967948e-02</internalNodes><leafValues>0.034049 -0.204453</leafValues></_>
<_><internalNodes>0 -1 243 7.719265e-04</internalNodes><leafValues>-0.064177 0.101471</leafValues></_>
<_><internalNodes>0 -1 244 1.096235e-02</internalNodes><leafValues>0.020226 -0.304574</leafValues></_>
<_><internalNodes>0 -1 245 3.283520e-02</internalNodes><leafValues>0.048972 -0.124987</leafValues></_>
<_><internalNodes>0 -1 246 -5.089736e-03</internalNodes><leafValues>0.154522 -0.039530</leafValues></_>
<_><internalNodes>0 -1 247 -4.774219e-03</internalNodes><leafValues>-0.273649 0.021673</leafValues></_>
<_><internalNodes>0 -1 248 -1.580270e-03</internalNodes><leafValues>0.096924 -0.064429</leafValues></_>
<_><internalNodes>0 -1 249 -1.095249e-03</internalNodes><leafValues>0.077667 -0.080969</leafValues></_>
<_><internalNodes>0 -1 250 5.489395e-03</internalNodes><leafValues>-0.022067 0.272831</leafValues></_>
<_><internalNodes>0 -1 251 -6.210895e-04</internalNodes><leafValues>0.072872 -0.077964</leafValues></_>
<_><internalNodes>0 -1 252 -2.030595e-03</internalNodes><leafValues>0.134384 -0.051272</leafValues></_>
</weakClassifiers></_>
<_><stageThreshold>-1.005737e+00</stageThreshold><weakClassifiers>
<_><internalNodes>0 -1 253 6.801657e-02</internalNodes><leafValues>-0.262246 0.262453</leafValues></_>
<_><internalNodes>0 -1 254 -2.001484e-02</internalNodes><leafValues>0.259440 -0.140803</leafValues></_>
<_><internalNodes>0 -1 255 8.965970e-04</internalNodes><leafValues>-0.180395 0.191503</leafValues></_>
<_><internalNodes>0 -1 256 7.820593e-04</internalNodes><leafValues>-0.145698 0.205416</leafValues></_>
<_><internalNodes>0 -1 257 1.817595e-02</internalNodes><leafValues>-0.094653 0.256695</leafValues></_>
<_><internalNodes>0 -1 258 -2.381006e-02</internalNodes><leafValues>0.193773 -0.109691</leafValues></_>
<_><internalNodes>0 -1 259 1.090722e-03</internalNodes><leafValues>-0.137399 0.147253</leafValues></_>
<_><internalNodes>0 -1 260 -1.174963e-02</internalNodes><leafValues>-0.251776 0.095074</leafValues></_>
<_><internalNodes>0 -1 261 -2.072228e-03</internalNodes><leafValues>0.199235 -0.085982</leafValues></_>
<_><internalNodes>0 -1 262 1.377271e-03</internalNodes><leafValues>-0.110152 0.153521</leafValues></_>
<_><internalNodes>0 -1 263 7.924752e-04</internalNodes><leafValues>-0.112729 0.143718</leafValues></_>
<_><internalNodes>0 -1 264 -6.611778e-04</internalNodes><leafValues>0.217438 -0.089385</leafValues></_>
<_><internalNodes>0 -1 265 -7.169409e-02</internalNodes><leafValues>-0.285257 0.051880</leafValues></_>
<_><internalNodes>0 -1 266 -1.896641e-03</internalNodes><leafValues>0.187916 -0.077923</leafValues></_>
<_><internalNodes>0 -1 267 4.554791e-03</internalNodes><leafValues>-0.106843 0.143104</leafValues></_>
<_><internalNodes>0 -1 268 3.402637e-03</internalNodes><leafValues>-0.108347 0.123253</leafValues></_>
<_><internalNodes>0 -1 269 -2.385809e-04</internalNodes><leafValues>0.133732 -0.103480</leafValues></_>
<_><internalNodes>0 -1 270 -3.381693e-02</internalNodes><leafValues>-0.386965 0.035005</leafValues></_>
<_><internalNodes>0 -1 271 3.921832e-04</internalNodes><leafValues>-0.097611 0.126515</leafValues></_>
<_><internalNodes>0 -1 272 -2.990438e-03</internalNodes><leafValues>0.158978 -0.076566</leafValues></_>
<_><internalNodes>0 -1 273 -3.696816e-05</internalNodes><leafValues>0.092732 -0.130161</leafValues></_>
<_><internalNodes>0 -1 274 6.474037e-02</internalNodes><leafValues>-0.039604 0.304104</leafValues></_>
<_><internalNodes>0 -1 275 4.300640e-03</internalNodes><leafValues>-0.113646 0.118037</leafValues></_>
<_><internalNodes>0 -1 276 -2.573954e-01</internalNodes><leafValues>0.397075 -0.030347</leafValues></_>
<_><internalNodes>0 -1 277 1.222597e-03</internalNodes><leafValues>-0.083900 0.157231</leafValues></_>
<_><internalNodes>0 -1 278 1.645998e-04</internalNodes><leafValues>-0.152317 0.075981</leafValues></_>
<_><internalNodes>0 -1 279 -5.585088e-03</internalNodes><leafValues>0.162891 -0.068165</leafValues></_>
<_><internalNodes>0 -1 280 -1.095964e-03</internalNodes><leafValues>0.120968 -0.096672</leafValues></_>
<_><internalNodes>0 -1 281 -1.241038e-02</internalNodes><leafValues>-0.383549 0.030560</leafValues></_>
<_><internalNodes>0 -1 282 1.072945e-03</internalNodes><leafValues>-0.083900 0.128230</leafValues></_>
<_><internalNodes>0 -1 283 -9.418859e-04</internalNodes><leafValues>0.128037 -0.077927</leafValues></_>
<_><internalNodes>0 -1 284 1.950150e-04</internalNodes><leafValues>-0.076181 0.139442</leafValues></_>
<_><internalNodes>0 -1 285 1.184361e-03</internalNodes><leafValues>-0.073265 0.140733</leafValues></_>
<_><internalNodes>0 -1 286 -1.100375e-03</internalNodes><leafValues>0.139998 -0.083224</leafValues></_>
<_><internalNodes>0 -1 287 -8.549823e-04</internalNodes><leafValues>0.114494 -0.090358</leafValues></_>
<_><internalNodes>0 -1 288 2.358501e-02</internalNodes><leafValues>0.039349 -0.237586</leafValues></_>
<_><internalNodes>0 -1 289 1.107919e-02</internalNodes><leafValues>0.026402 -0.343400</leafValues></_>
<_><internalNodes>0 -1 290 1.309083e-04</internalNodes><leafValues>-0.086396 0.112785</leafValues></_>
<_><internalNodes>0 -1 291 7.455473e-03</internalNodes><leafValues>-0.053396 0.171262</leafValues></_>
<_><internalNodes>0 -1 292 5.563186e-03</internalNodes><leafValues>0.029533 -0.303973</leafValues></_>
<_><internalNodes>0 -1 293 -2.494533e-02</internalNodes><leafValues>-0.327094 0.026542</leafValues></_>
<_><internalNodes>0 -1 294 9.850988e-07</internalNodes><leafValues>-0.071220 0.119942</leafValues></_>
<_><internalNodes>0 -1 295 1.753613e-02</internalNodes><leafValues>-0.080114 0.111810</leafValues></_>
<_><internalNodes>0 -1 296 3.176813e-04</internalNodes><leafValues>-0.079277 0.107037</leafValues></_>
<_><internalNodes>0 -1 297 1.692783e-02</internalNodes><leafValues>0.025819 -0.319862</leafValues></_>
<_><internalNodes>0 -1 298 -2.795442e-04</internalNodes><leafValues>0.123108 -0.069420</leafValues></_>
<_><internalNodes>0 -1 299 2.487169e-03</internalNodes><leafValues>-0.060481 0.133494</leafValues></_>
<_><internalNodes>0 -1 300 -3.058356e-02</internalNodes><leafValues>-0.345338 0.023569</leafValues></_>
<_><internalNodes>0 -1 301 2.807649e-03</internalNodes><leafValues>-0.087372 0.091170</leafValues></_>
<_><internalNodes>0 -1 302 1.937316e-04</internalNodes><leafValues>-0.073856 0.104757</leafValues></_>
<_><internalNodes>0 -1 303 -4.283527e-03</internalNodes><leafValues>-0.317880 0.024379</leafValues></_>
<_><internalNodes>0 -1 304 1.645823e-02</internalNodes><leafValues>0.023056 -0.316270</leafValues></_>
<_><internalNodes>0 -1 305 1.253789e-03</internalNodes><leafValues>-0.075271 0.121467</leafValues></_>
<_><internalNodes>0 -1 306 7.132487e-03</internalNodes><leafValues>-0.069209 0.119257</leafValues></_>
<_><internalNodes>0 -1 307 6.629692e-04</internalNodes><leafValues>-0.073029 0.111197</leafValues></_>
<_><internalNodes>0 -1 308 7.553475e-03</internalNodes><leafValues>0.020390 -0.414185</leafValues></_>
<_><internalNodes>0 -1 309 2.985464e-03</internalNodes><leafValues>-0.065706 0.134288</leafValues></_>
<_><internalNodes>0 -1 310 6.155537e-04</internalNodes><leafValues>-0.071119 0.117109</leafValues></_>
<_><internalNodes>0 -1 311 7.877128e-02</internalNodes><leafValues>-0.047137 0.168729</leafValues></_>
<_><internalNodes>0 -1 312 2.098726e-03</internalNodes><leafValues>-0.063843 0.120591</leafValues></_>
<_><internalNodes>0 -1 313 -1.296031e-01</internalNodes><leafValues>-0.372283 0.021531</leafValues></_>
<_><internalNodes>0 -1 314 -1.521434e-02</internalNodes><leafValues>0.135462 -0.053700</leafValues></_>
<_><internalNodes>0 -1 315 -1.944899e-02</internalNodes><leafValues>0.172729 -0.047583</leafValues></_>
<_><internalNodes>0 -1 316 9.921627e-03</internalNodes><leafValues>-0.088826 0.092859</leafValues></_>
<_><internalNodes>0 -1 317 5.343066e-03</internalNodes><leafValues>0.024961 -0.295212</leafValues></_>
<_><internalNodes>0 -1 318 -5.106910e-04</internalNodes><leafValues>0.104715 -0.070590</leafValues></_>
<_><internalNodes>0 -1 319 1.973377e-04</internalNodes><leafValues>-0.081807 0.086428</leafValues></_>
<_><internalNodes>0 -1 320 -1.708215e-02</internalNodes><leafValues>0.159556 -0.049848</leafValues></_>
<_><internalNodes>0 -1 321 -1.058689e-02</internalNodes><leafValues>-0.315226 0.021962</leafValues></_>
<_><internalNodes>0 -1 322 2.554538e-02</internalNodes><leafValues>-0.042244 0.169175</leafValues></_>
<_><internalNodes>0 -1 323 -7.360464e-03</internalNodes><leafValues>0.135823 -0.053733</leafValues></_>
<_><internalNodes>0 -1 324 1.487418e-01</internalNodes><leafValues>0.020898 -0.348800</leafValues></_>
<_><internalNodes>0 -1 325 3.208484e-02</internalNodes><leafValues>0.041488 -0.177856</leafValues></_>
<_><internalNodes>0 -1 326 -2.685694e-04</internalNodes><leafValues>0.091556 -0.075775</leafValues></_>
<_><internalNodes>0 -1 327 -1.130728e-03</internalNodes><leafValues>0.103756 -0.062859</leafValues></_>
<_><internalNodes>0 -1 328 -6.461056e-02</internalNodes><leafValues>0.165050 -0.044162</leafValues></_>
<_><internalNodes>0 -1 329 1.582967e-04</internalNodes><leafValues>-0.082216 0.086624</leafValues></_>
<_><internalNodes>0 -1 330 6.188282e-03</internalNodes><leafValues>0.022431 -0.309468</leafValues></_>
<_><internalNodes>0 -1 331 2.721360e-01</internalNodes><leafValues>-0.027831 0.240754</leafValues></_>
<_><internalNodes>0 -1 332 -6.906732e-03</internalNodes><leafValues>0.073208 -0.086957</leafValues></_>
<_><internalNodes>0 -1 333 -1.077966e-02</internalNodes><leafValues>-0.360914 0.019520</leafValues></_>
<_><internalNodes>0 -1 334 -7.158204e-04</internalNodes><leafValues>0.108221 -0.057466</leafValues></_>
<_><internalNodes>0 -1 335 1.853334e-02</internalNodes><leafValues>-0.062615 0.133676</leafValues></_>
<_><internalNodes>0 -1 336 6.541149e-03</internalNodes><leafValues>0.022293 -0.294007</leafValues></_>
<_><internalNodes>0 -1 337 3.166796e-03</internalNodes><leafValues>-0.055645 0.117366</leafValues></_>
<_><internalNodes>0 -1 338 -6.346388e-03</internalNodes><leafValues>0.144591 -0.048903</leafValues></_>
<_><internalNodes>0 -1 339 -2.976040e-01</internalNodes><leafValues>0.266766 -0.023736</leafValues></_>
<_><internalNodes>0 -1 340 -6.018056e-03</internalNodes><leafValues>-0.342910 0.019445</leafValues></_>
<_><internalNodes>0 -1 341 9.122954e-04</internalNodes><leafValues>-0.071162 0.089148</leafValues></_>
<_><internalNodes>0 -1 342 -6.031527e-04</internalNodes><leafValues>0.119704 -0.064596</leafValues></_>
<_><internalNodes>0 -1 343 4.485843e-04</internalNodes><leafValues>-0.059041 0.100077</leafValues></_>
<_><internalNodes>0 -1 344 1.400010e-03</internalNodes><leafValues>-0.067863 0.087997</leafValues></_>
<_><internalNodes>0 -1 345 -2.649070e-02</internalNodes><leafValues>-0.279363 0.024958</leafValues></_>
<_><internalNodes>0 -1 346 5.683707e-03</internalNodes><leafValues>-0.043791 0.147296</leafValues></_>
<_><internalNodes>0 -1 347 -2.174510e-04</internalNodes><leafValues>0.096000 -0.066428</leafValues></_>
<_><internalNodes>0 -1 348 1.813679e-02</internalNodes><leafValues>-0.044252 0.134923</leafValues></_>
<_><internalNodes>0 -1 349 6.125484e-02</internalNodes><leafValues>-0.039877 0.152439</leafValues></_>
<_><internalNodes>0 -1 350 -3.895758e-02</internalNodes><leafValues>0.137461 -0.054028</leafValues></_>
<_><internalNodes>0 -1 351 -1.056945e-02</internalNodes><leafValues>-0.291772 0.020024</leafValues></_>
<_><internalNodes>0 -1 352 2.343463e-03</internalNodes><leafValues>-0.042619 0.139416</leafValues></_>
<_><internalNodes>0 -1 353 -4.748984e-04</internalNodes><leafValues>0.100950 -0.067059</leafValues></_>
<_><internalNodes>0 -1 354 9.114193e-03</internalNodes><leafValues>0.022703 -0.282350</leafValues></_>
<_><internalNodes>0 -1 355 -9.782450e-05</internalNodes><leafValues>0.091460 -0.063187</leafValues></_>
<_><internalNodes>0 -1 356 3.750862e-04</internalNodes><leafValues>-0.070763 0.082804</leafValues></_>
<_><internalNodes>0 -1 357 -1.617296e-03</internalNodes><leafValues>0.107879 -0.054781</leafValues></_>
<_><internalNodes>0 -1 358 1.503997e-02</internalNodes><leafValues>0.019738 -0.301807</leafValues></_>
</weakClassifiers></_>
<_><stageThreshold>-1.007112e+00</stageThreshold><weakClassifiers>
<_><internalNodes>0 -1 359 1.548082e-01</internalNodes><leafValues>-0.230406 0.286687</leafValues></_>
<_><internalNodes>0 -1 360 1.036438e-01</internalNodes><leafValues>-0.184360 0.187518</leafValues></_>
<_><internalNodes>0 -1 361 5.435974e-02</internalNodes><leafValues>-0.109672 0.204182</leafValues></_>
<_><internalNodes>0 -1 362 2.030665e-02</internalNodes><leafValues>-0.140170 0.140060</leafValues></_>
<_><internalNodes>0 -1 363 1.255132e-02</internalNodes><leafValues>-0.111601 0.156828</leafValues></_>
<_><internalNodes>0 -1 364 -1.197778e-02</internalNodes><leafValues>0.160155 -0.122807</leafValues></_>
<_><internalNodes>0 -1 365 -6.164087e-03</internalNodes><leafValues>0.246829 -0.058352</leafValues></_>
<_><internalNodes>0 -1 366 -2.628101e-03</internalNodes><leafValues>0.101058 -0.127053</leafValues></_>
<_><internalNodes>0 -1 367 2.996729e-03</internalNodes><leafValues>-0.061827 0.186484</leafValues></_>
<_><internalNodes>0 -1 368 9.306048e-02</internalNodes><leafValues>-0.054569 0.209315</leafValues></_>
<_><internalNodes>0 -1 369 6.228657e-02</internalNodes><leafValues>0.030673 -0.388929</leafValues></_>
<_><internalNodes>0 -1 370 1.844840e-03</internalNodes><leafValues>-0.091441 0.132758</leafValues></_>
<_><internalNodes>0 -1 371 -9.674354e-03</internalNodes><leafValues>0.175586 -0.069285</leafValues></_>
<_><internalNodes>0 -1 372 -1.095219e-03</internalNodes><leafValues>0.152094 -0.074750</leafValues></_>
<_><internalNodes>0 -1 373 1.794074e-02</internalNodes><leafValues>-0.047913 0.232650</leafValues></_>
<_><internalNodes>0 -1 374 -1.037015e-03</internalNodes><leafValues>0.146232 -0.079142</leafValues></_>
<_><internalNodes>0 -1 375 1.739328e-02</internalNodes><leafValues>-0.086330 0.115589</leafValues></_>
<_><internalNodes>0 -1 376 -2.557768e-03</internalNodes><leafValues>0.153038 -0.064676</leafValues></_>
<_><internalNodes>0 -1 377 -5.322977e-04</internalNodes><leafValues>0.119221 -0.077873</leafValues></_>
<_><internalNodes>0 -1 378 1.029802e-06</internalNodes><leafValues>-0.099446 0.091625</leafValues></_>
<_><internalNodes>0 -1 379 9.996610e-03</internalNodes><leafValues>0.022119 -0.405126</leafValues></_>
<_><internalNodes>0 -1 380 3.250335e-02</internalNodes><leafValues>0.026845 -0.305952</leafValues></_>
<_><internalNodes>0 -1 381 5.103894e-02</internalNodes><leafValues>-0.050563 0.171631</leafValues></_>
<_><internalNodes>0 -1 382 -7.114588e-03</internalNodes><leafValues>0.102070 -0.079847</leafValues></_>
<_><internalNodes>0 -1 383 1.256149e-02</internalNodes><leafValues>-0.044680 0.189456</leafValues></_>
<_><internalNodes>0 -1 384 4.519837e-03</internalNodes><leafValues>-0.044290 0.181570</leafValues></_>
<_><internalNodes>0 -1 385 1.618954e-03</internalNodes><leafValues>-0.054198 0.138673</leafValues></_>
<_><internalNodes>0 -1 386 8.759068e-04</internalNodes><leafValues>-0.077683 0.101522</leafValues></_>
<_><internalNodes>0 -1 387 -1.584906e-03</internalNodes><leafValues>0.065692 -0.116865</leafValues></_>
<_><internalNodes>0 -1 388 1.140518e-01</internalNodes><leafValues>-0.033154 0.281820</leafValues></_>
<_><internalNodes>0 -1 389 5.110995e-03</internalNodes><leafValues>-0.061304 0.124676</leafValues></_>
<_><internalNodes>0 -1 390 -2.678646e-03</internalNodes><leafValues>0.143511 -0.052756</leafValues></_>
<_><internalNodes>0 -1 391 1.153188e-02</internalNodes><leafValues>-0.060507 0.133375</leafValues></_>
<_><internalNodes>0 -1 392 6.881268e-03</internalNodes><leafValues>0.023707 -0.334208</leafValues></_>
<_><internalNodes>0 -1 393 -2.330078e-03</internalNodes><leafValues>0.160233 -0.050998</leafValues></_>
<_><internalNodes>0 -1 394 8.134709e-04</internalNodes><leafValues>-0.101493 0.115511</leafValues></_>
<_><internalNodes>0 -1 395 7.762985e-03</internalNodes><leafValues>0.023531 -0.325788</leafValues></_>
<_><internalNodes>0 -1 396 2.325440e-03</internalNodes><leafValues>-0.057283 0.138506</leafValues></_>
<_><internalNodes>0 -1 397 7.291363e-03</internalNodes><leafValues>0.025088 -0.306831</leafValues></_>
<_><internalNodes>0 -1 398 -1.858188e-03</internalNodes><leafValues>0.128992 -0.055835</leafValues></_>
<_><internalNodes>0 -1 399 9.141432e-04</internalNodes><leafValues>-0.074477 0.095785</leafValues></_>
<_><internalNodes>0 -1 400 -7.362733e-03</internalNodes><leafValues>0.099980 -0.070721</leafValues></_>
<_><internalNodes>0 -1 401 5.302237e-03</internalNodes><leafValues>0.022712 -0.302595</leafValues></_>
<_><internalNodes>0 -1 402 -1.680835e-04</internalNodes><leafValues>0.095590 -0.068254</leafValues></_>
<_><internalNodes>0 -1 403 4.074969e-02</internalNodes><leafValues>0.019833 -0.322486</leafValues></_>
<_><internalNodes>0 -1 404 7.340000e-03</internalNodes><leafValues>-0.038728 0.166503</leafValues></_>
<_><internalNodes>0 -1 405 1.918243e-02</internalNodes><leafValues>0.022850 -0.292867</leafValues></_>
<_><internalNodes>0 -1 406 3.220241e-02</internalNodes><leafValues>-0.035791 0.175261</leafValues></_>
<_><internalNodes>0 -1 407 -1.144661e-03</internalNodes><leafValues>0.062401 -0.112727</leafValues></_>
<_><internalNodes>0 -1 408 5.403036e-02</internalNodes><leafValues>0.020514 -0.310353</leafValues></_>
<_><internalNodes>0 -1 409 9.347962e-04</internalNodes><leafValues>-0.068456 0.094217</leafValues></_>
<_><internalNodes>0 -1 410 -1.758734e-03</internalNodes><leafValues>0.124173 -0.058440</leafValues></_>
<_><internalNodes>0 -1 411 8.987205e-03</internalNodes><leafValues>0.020739 -0.311093</leafValues></_>
<_><internalNodes>0 -1 412 -2.868873e-02</internalNodes><leafValues>-0.253229 0.023567</leafValues></_>
<_><internalNodes>0 -1 413 -9.379818e-04</internalNodes><leafValues>0.092646 -0.072388</leafValues></_>
<_><internalNodes>0 -1 414 -6.276800e-04</internalNodes><leafValues>0.123947 -0.060035</leafValues></_>
<_><internalNodes>0 -1 415 7.596479e-04</internalNodes><leafValues>-0.061532 0.104694</leafValues></_>
<_><internalNodes>0 -1 416 -3.597951e-02</internalNodes><leafValues>-0.170440 0.036751</leafValues></_>
<_><internalNodes>0 -1 417 -1.098581e-02</internalNodes><leafValues>0.192185 -0.038005</leafValues></_>
<_><internalNodes>0 -1 418 5.713330e-03</internalNodes><leafValues>0.019622 -0.311225</leafValues></_>
<_><internalNodes>0 -1 419 1.148747e-03</internalNodes><leafValues>-0.067234 0.091804</leafValues></_>
<_><internalNodes>0 -1 420 8.518832e-03</internalNodes><leafValues>0.023218 -0.265893</leafValues></_>
<_><internalNodes>0 -1 421 1.465396e-04</internalNodes><leafValues>-0.067023 0.091607</leafValues></_>
<_><internalNodes>0 -1 422 1.612929e-02</internalNodes><leafValues>0.021623 -0.278142</leafValues></_>
<_><internalNodes>0 -1 423 5.846293e-03</internalNodes><leafValues>-0.072063 0.081960</leafValues></_>
<_><internalNodes>0 -1 424 -8.287466e-02</internalNodes><leafValues>0.295130 -0.028546</leafValues></_>
<_><internalNodes>0 -1 425 2.763079e-03</internalNodes><leafValues>-0.057252 0.118457</leafValues></_>
<_><internalNodes>0 -1 426 -6.864651e-03</internalNodes><leafValues>-0.314532 0.018562</leafValues></_>
<_><internalNodes>0 -1 427 -1.600541e-02</internalNodes><leafValues>0.120094 -0.049319</leafValues></_>
<_><internalNodes>0 -1 428 1.788021e-01</internalNodes><leafValues>0.018306 -0.321406</leafValues></_>
<_><internalNodes>0 -1 429 5.297486e-02</internalNodes><leafValues>0.026930 -0.192040</leafValues></_>
<_><internalNodes>0 -1 430 -2.070798e-04</internalNodes><leafValues>0.072843 -0.074011</leafValues></_>
<_><internalNodes>0 -1 431 2.025412e-03</internalNodes><leafValues>-0.054754 0.099066</leafValues></_>
<_><internalNodes>0 -1 432 1.189943e-02</internalNodes><leafValues>0.021089 -0.284232</leafValues></_>
<_><internalNodes>0 -1 433 -2.810536e-02</internalNodes><leafValues>0.126729 -0.045546</leafValues></_>
<_><internalNodes>0 -1 434 6.056121e-02</internalNodes><leafValues>-0.036929 0.162248</leafValues></_>
<_><internalNodes>0 -1 435 -2.656711e-03</internalNodes><leafValues>0.104139 -0.048552</leafValues></_>
<_><internalNodes>0 -1 436 -1.096938e-01</internalNodes><leafValues>0.227398 -0.022340</leafValues></_>
<_><internalNodes>0 -1 437 6.419317e-03</internalNodes><leafValues>-0.101906 0.050070</leafValues></_>
<_><internalNodes>0 -1 438 1.548082e-01</internalNodes><leafValues>0.066194 -0.106850</leafValues></_>
<_><internalNodes>0 -1 439 1.105872e-02</internalNodes><leafValues>-0.063322 0.095999</leafValues></_>
<_><internalNodes>0 -1 440 -1.056311e-02</internalNodes><leafValues>-0.176778 0.029418</leafValues></_>
<_><internalNodes>0 -1 441 -1.311762e-02</internalNodes><leafValues>-0.252732 0.021024</leafValues></_>
<_><internalNodes>0 -1 442 -7.727550e-02</internalNodes><leafValues>-0.201620 0.025621</leafValues></_>
<_><internalNodes>0 -1 443 7.062951e-03</internalNodes><leafValues>-0.042320 0.133884</leafValues></_>
<_><internalNodes>0 -1 444 -1.681520e-03</internalNodes><leafValues>0.100699 -0.064153</leafValues></_>
<_><internalNodes>0 -1 445 3.304751e-03</internalNodes><leafValues>-0.062058 0.106143</leafValues></_>
<_><internalNodes>0 -1 446 6.739379e-03</internalNodes><leafValues>0.016405 -0.328658</leafValues></_>
<_><internalNodes>0 -1 447 -1.967265e-03</internalNodes><leafValues>0.053273 -0.095330</leafValues></_>
<_><internalNodes>0 -1 448 -1.733808e-04</internalNodes><leafValues>0.095677 -0.066502</leafValues></_>
<_><internalNodes>0 -1 449 3.557460e-03</internalNodes><leafValues>-0.050873 0.137068</leafValues></_>
<_><internalNodes>0 -1 450 -3.607038e-02</internalNodes><leafValues>-0.210645 0.028288</leafValues></_>
<_><internalNodes>0 -1 451 -1.813008e-04</internalNodes><leafValues>0.066134 -0.077120</leafValues></_>
<_><internalNodes>0 -1 452 3.659131e-03</internalNodes><leafValues>-0.048099 0.104343</leafValues></_>
<_><internalNodes>0 -1 453 -6.784482e-03</internalNodes><leafValues>0.128395 -0.048415</leafValues></_>
<_><internalNodes>0 -1 454 6.206588e-03</internalNodes><leafValues>0.026552 -0.203753</leafValues></_>
<_><internalNodes>0 -1 455 -3.501697e-03</internalNodes><leafValues>-0.223968 0.021740</leafValues></_>
<_><internalNodes>0 -1 456 1.446383e-03</internalNodes><leafValues>-0.060867 0.076505</leafValues></_>
<_><internalNodes>0 -1 457 -1.951271e-02</internalNodes><leafValues>-0.270503 0.018633</leafValues></_>
<_><internalNodes>0 -1 458 4.150897e-02</internalNodes><leafValues>0.016827 -0.278654</leafValues></_>
<_><internalNodes>0 -1 459 -3.187047e-02</internalNodes><leafValues>-0.262996 0.018371</leafValues></_>
<_><internalNodes>0 -1 460 -2.367927e-03</internalNodes><leafValues>0.105928 -0.048696</leafValues></_>
<_><internalNodes>0 -1 461 -5.310832e-03</internalNodes><leafValues>-0.296299 0.016146</leafValues></_>
<_><internalNodes>0 -1 462 1.689182e-03</internalNodes><leafValues>-0.062419 0.078757</leafValues></_>
<_><internalNodes>0 -1 463 -1.849390e-02</internalNodes><leafValues>-0.139251 0.033560</leafValues></_>
<_><internalNodes>0 -1 464 -2.094398e-02</internalNodes><leafValues>0.263843 -0.018160</leafValues></_>
<_><internalNodes>0 -1 465 1.283987e-02</internalNodes><leafValues>0.017676 -0.271361</leafValues></_>
<_><internalNodes>0 -1 466 1.022601e-03</internalNodes><leafValues>-0.057369 0.079719</leafValues></_>
<_><internalNodes>0 -1 467 9.776877e-03</internalNodes><leafValues>0.032103 -0.145453</leafValues></_>
<_><internalNodes>0 -1 468 9.235697e-03</internalNodes><leafValues>0.015616 -0.272452</leafValues></_>
<_><internalNodes>0 -1 469 -3.985825e-03</internalNodes><leafValues>0.109398 -0.040168</leafValues></_>
<_><internalNodes>0 -1 470 1.080574e-03</internalNodes><leafValues>-0.067291 0.078803</leafValues></_>
<_><internalNodes>0 -1 471 1.176694e-03</internalNodes><leafValues>-0.049126 0.096014</leafValues></_>
<_><internalNodes>0 -1 472 -1.100117e-02</internalNodes><leafValues>-0.298822 0.014658</leafValues></_>
<_><internalNodes>0 -1 473 3.065111e-02</internalNodes><leafValues>0.014543 -0.294653</leafValues></_>
<_><internalNodes>0 -1 474 3.711672e-04</internalNodes><leafValues>-0.058583 0.075324</leafValues></_>
<_><internalNodes>0 -1 475 7.210353e-04</internalNodes><leafValues>-0.054171 0.078346</leafValues></_>
<_><internalNodes>0 -1 476 1.003300e-02</internalNodes><leafValues>0.017195 -0.241702</leafValues></_>
<_><internalNodes>0 -1 477 2.867715e-02</internalNodes><leafValues>0.033231 -0.132106</leafValues></_>
<_><internalNodes>0 -1 478 2.482777e-03</internalNodes><leafValues>-0.044491 0.097904</leafValues></_>
<_><internalNodes>0 -1 479 3.736333e-04</internalNodes><leafValues>-0.063741 0.068405</leafValues></_>
<_><internalNodes>0 -1 480 5.425067e-03</internalNodes><leafValues>-0.036549 0.119625</leafValues></_>
<_><internalNodes>0 -1 481 -1.077053e-02</internalNodes><leafValues>0.124403 -0.041936</leafValues></_>
<_><internalNodes>0 -1 482 2.193941e-02</internalNodes><leafValues>-0.019809 0.243276</leafValues></_>
<_><internalNodes>0 -1 483 2.911032e-01</internalNodes><leafValues>-0.021072 0.224285</leafValues></_>
<_><internalNodes>0 -1 484 6.325573e-02</internalNodes><leafValues>-0.019133 0.240386</leafValues></_>
<_><internalNodes>0 -1 485 -1.127286e-03</internalNodes><leafValues>0.084830 -0.050573</leafValues></_>
<_><internalNodes>0 -1 486 6.803174e-04</internalNodes><leafValues>-0.059246 0.071752</leafValues></_>
<_><internalNodes>0 -1 487 5.028205e-03</internalNodes><leafValues>0.018173 -0.255428</leafValues></_>
<_><internalNodes>0 -1 488 -4.517122e-02</internalNodes><leafValues>-0.223857 0.018600</leafValues></_>
<_><internalNodes>0 -1 489 -6.006351e-03</internalNodes><leafValues>0.103040 -0.041188</leafValues></_>
<_><internalNodes>0 -1 490 2.329753e-03</internalNodes><leafValues>-0.044221 0.095592</leafValues></_>
<_><internalNodes>0 -1 491 2.160675e-02</internalNodes><leafValues>0.030009 -0.155081</leafValues></_>
<_><internalNodes>0 -1 492 -1.972380e-02</internalNodes><leafValues>-0.267181 0.016608</leafValues></_>
<_><internalNodes>0 -1 493 1.229263e-02</internalNodes><leafValues>0.016352 -0.262175</leafValues></_>
<_><internalNodes>0 -1 494 -9.469589e-03</internalNodes><leafValues>-0.208449 0.019321</leafValues></_>
<_><internalNodes>0 -1 495 -9.930683e-03</internalNodes><leafValues>0.143663 -0.028596</leafValues></_>
<_><internalNodes>0 -1 496 6.528155e-03</internalNodes><leafValues>0.016406 -0.253809</leafValues></_>
<_><internalNodes>0 -1 497 -3.913688e-03</internalNodes><leafValues>0.081770 -0.050858</leafValues></_>
<_><internalNodes>0 -1 498 7.943366e-03</internalNodes><leafValues>0.023688 -0.177584</leafValues></_>
<_><internalNodes>0 -1 499 2.898806e-03</internalNodes><leafValues>-0.045496 0.101311</leafValues></_>
<_><internalNodes>0 -1 500 5.577953e-03</internalNodes><leafValues>0.026919 -0.165420</leafValues></_>
<_><internalNodes>0 -1 501 2.338828e-04</internalNodes><leafValues>-0.062062 0.066534</leafValues></_>
<_><internalNodes>0 -1 502 3.495978e-04</internalNodes><leafValues>-0.057545 0.072429</leafValues></_>
<_><internalNodes>0 -1 503 -5.261099e-04</internalNodes><leafValues>0.083875 -0.049734</leafValues></_>
<_><internalNodes>0 -1 504 1.832064e-02</internalNodes><leafValues>-0.023914 0.177139</leafValues></_>
<_><internalNodes>0 -1 505 4.555003e-04</internalNodes><leafValues>-0.096512 0.045815</leafValues></_>
<_><internalNodes>0 -1 506 4.589988e-02</internalNodes><leafValues>-0.033247 0.131659</leafValues></_>
<_><internalNodes>0 -1 507 -1.431464e-04</internalNodes><leafValues>0.072160 -0.060274</leafValues></_>
<_><internalNodes>0 -1 508 -2.922407e-03</internalNodes><leafValues>0.111654 -0.037703</leafValues></_>
</weakClassifiers></_>
<_><stageThreshold>-1.038284e+00</stageThreshold><weakClassifiers>
<_><internalNodes>0 -1 509 7.295860e-02</internalNodes><leafValues>-0.221302 0.247170</leafValues></_>
<_><internalNodes>0 -1 510 9.407584e-02</internalNodes><leafValues>-0.218288 0.157631</leafValues></_>
<_><internalNodes>0 -1 511 -1.516111e-02</internalNodes><leafValues>0.221819 -0.115419</leafValues></_>
<_><internalNodes>0 -1 512 -7.629974e-04</internalNodes><leafValues>0.130244 -0.151227</leafValues></_>
<_><internalNodes>0 -1 513 -7.860025e-03</internalNodes><leafValues>0.137675 -0.132494</leafValues></_>
<_><internalNodes>0 -1 514 8.138733e-03</internalNodes><leafValues>-0.103117 0.147383</leafValues></_>
<_><internalNodes>0 -1 515 -8.085208e-05</internalNodes><leafValues>0.102772 -0.135698</leafValues></_>
<_><internalNodes>0 -1 516 -4.652279e-03</internalNodes><leafValues>0.252808 -0.055954</leafValues></_>
<_><internalNodes>0 -1 517 1.614629e-02</internalNodes><leafValues>-0.073062 0.174848</leafValues></_>
<_><internalNodes>0 -1 518 2.242568e-02</internalNodes><leafValues>0.040618 -0.268494</leafValues></_>
<_><internalNodes>0 -1 519 3.249992e-02</internalNodes><leafValues>0.027737 -0.336829</leafValues></_>
<_><internalNodes>0 -1 520 -5.396114e-02</internalNodes><leafValues>0.173274 -0.058225</leafValues></_>
<_><internalNodes>0 -1 521 -3.901516e-02</internalNodes><leafValues>0.267454 -0.039940</leafValues></_>
<_><internalNodes>0 -1 522 5.752438e-02</internalNodes><leafValues>-0.052303 0.196087</leafValues></_>
<_><internalNodes>0 -1 523 -2.399741e-04</internalNodes><leafValues>0.115019 -0.090877</leafValues></_>
<_><internalNodes>0 -1 524 1.637400e-02</internalNodes><leafValues>-0.060744 0.167476</leafValues></_>
<_><internalNodes>0 -1 525 8.606350e-02</internalNodes><leafValues>-0.057330 0.169267</leafValues></_>
<_><internalNodes>0 -1 526 5.647392e-03</internalNodes><leafValues>-0.044708 0.196653</leafValues></_>
<_><internalNodes>0 -1 527 1.204317e-02</internalNodes><leafValues>0.038046 -0.234486</leafValues></_>
<_><internalNodes>0 -1 528 1.914108e-03</internalNodes><leafValues>-0.063616 0.140355</leafValues></_>
<_><internalNodes>0 -1 529 4.786120e-04</internalNodes><leafValues>-0.069903 0.128016</leafValues></_>
<_><internalNodes>0 -1 530 -1.828282e-04</internalNodes><leafValues>0.104180 -0.093311</leafValues></_>
<_><internalNodes>0 -1 531 -8.181712e-03</internalNodes><leafValues>0.172842 -0.048732</leafValues></_>
<_><internalNodes>0 -1 532 1.000000e-06</internalNodes><leafValues>-0.110617 0.069864</leafValues></_>
<_><internalNodes>0 -1 533 7.256185e-03</internalNodes><leafValues>0.024560 -0.295953</leafValues></_>
<_><internalNodes>0 -1 534 2.974139e-04</internalNodes><leafValues>-0.094779 0.078829</leafValues></_>
<_><internalNodes>0 -1 535 6.036623e-05</internalNodes><leafValues>-0.076323 0.098236</leafValues></_>
<_><internalNodes>0 -1 536 -2.881794e-04</internalNodes><leafValues>0.115496 -0.087026</leafValues></_>
<_><internalNodes>0 -1 537 4.823708e-03</internalNodes><leafValues>0.029655 -0.241636</leafValues></_>
<_><internalNodes>0 -1 538 -2.980365e-03</internalNodes><leafValues>0.124290 -0.059614</leafValues></_>
<_><internalNodes>0 -1 539 7.559472e-02</internalNodes><leafValues>-0.033650 0.242643</leafValues></_>
<_><internalNodes>0 -1 540 4.336433e-03</internalNodes><leafValues>0.024294 -0.307607</leafValues></_>
<_><internalNodes>0 -1 541 -5.033000e-02</internalNodes><leafValues>-0.275710 0.027572</leafValues></_>
<_><internalNodes>0 -1 542 1.566896e-03</internalNodes><leafValues>-0.066342 0.110913</leafValues></_>
<_><internalNodes>0 -1 543 -2.591698e-03</internalNodes><leafValues>0.128030 -0.060715</leafValues></_>
<_><internalNodes>0 -1 544 7.658386e-03</internalNodes><leafValues>-0.100830 0.070078</leafValues></_>
<_><internalNodes>0 -1 545 1.262985e-01</internalNodes><leafValues>0.022075 -0.327758</leafValues></_>
<_><internalNodes>0 -1 546 7.610784e-04</internalNodes><leafValues>-0.070710 0.096727</leafValues></_>
<_><internalNodes>0 -1 547 -4.320277e-03</internalNodes><leafValues>0.141749 -0.047412</leafValues></_>
<_><internalNodes>0 -1 548 3.035040e-03</internalNodes><leafValues>-0.063124 0.122724</leafValues></_>
<_><internalNodes>0 -1 549 1.369779e-02</internalNodes><leafValues>0.021242 -0.315109</leafValues></_>
<_><internalNodes>0 -1 550 2.890365e-03</internalNodes><leafValues>-0.051178 0.135847</leafValues></_>
<_><internalNodes>0 -1 551 1.197563e-03</internalNodes><leafValues>-0.064202 0.102869</leafValues></_>
<_><internalNodes>0 -1 552 8.571373e-03</internalNodes><leafValues>0.021265 -0.326080</leafValues></_>
<_><internalNodes>0 -1 553 -2.016993e-03</internalNodes><leafValues>0.109942 -0.067053</leafValues></_>
<_><internalNodes>0 -1 554 -5.084163e-03</internalNodes><leafValues>0.102564 -0.065403</leafValues></_>
<_><internalNodes>0 -1 555 6.569085e-03</internalNodes><leafValues>0.030015 -0.212962</leafValues></_>
<_><internalNodes>0 -1 556 1.735852e-04</internalNodes><leafValues>-0.080565 0.077624</leafValues></_>
<_><internalNodes>0 -1 557 -9.563698e-04</internalNodes><leafValues>0.132134 -0.055396</leafValues></_>
<_><internalNodes>0 -1 558 6.106423e-03</internalNodes><leafValues>0.025107 -0.248505</leafValues></_>
<_><internalNodes>0 -1 559 8.953542e-03</internalNodes><leafValues>-0.044921 0.133550</leafValues></_>
<_><internalNodes>0 -1 560 3.569258e-03</internalNodes><leafValues>-0.061506 0.118809</leafValues></_>
<_><internalNodes>0 -1 561 -8.665177e-04</internalNodes><leafValues>0.055129 -0.111084</leafValues></_>
<_><internalNodes>0 -1 562 -4.549167e-02</internalNodes><leafValues>-0.298088 0.023658</leafValues></_>
<_><internalNodes>0 -1 563 4.187690e-04</internalNodes><leafValues>-0.071734 0.085896</leafValues></_>
<_><internalNodes>0 -1 564 7.124112e-03</internalNodes><leafValues>0.020192 -0.306302</leafValues></_>
<_><internalNodes>0 -1 565 -5.715723e-03</internalNodes><leafValues>-0.301677 0.017559</leafValues></_>
<_><internalNodes>0 -1 566 4.910096e-03</internalNodes><leafValues>0.019330 -0.292658</leafValues></_>
<_><internalNodes>0 -1 567 -1.017507e-03</internalNodes><leafValues>0.109780 -0.051958</leafValues></_>
<_><internalNodes>0 -1 568 5.727933e-03</internalNodes><leafValues>-0.044717 0.144163</leafValues></_>
<_><internalNodes>0 -1 569 2.874898e-03</internalNodes><leafValues>-0.046611 0.123325</leafValues></_>
<_><internalNodes>0 -1 570 5.400465e-03</internalNodes><leafValues>0.020484 -0.283256</leafValues></_>
<_><internalNodes>0 -1 571 -7.171166e-02</internalNodes><leafValues>-0.191298 0.027433</leafValues></_>
<_><internalNodes>0 -1 572 -1.053007e-02</internalNodes><leafValues>0.088295 -0.063103</leafValues></_>
<_><internalNodes>0 -1 573 -1.205011e-03</internalNodes><leafValues>0.114994 -0.055064</leafValues></_>
<_><internalNodes>0 -1 574 5.711620e-02</internalNodes><leafValues>0.032371 -0.175837</leafValues></_>
<_><internalNodes>0 -1 575 3.862040e-02</internalNodes><leafValues>0.017891 -0.309573</leafValues></_>
<_><internalNodes>0 -1 576 -6.323128e-03</internalNodes><leafValues>-0.284962 0.018814</leafValues></_>
<_><internalNodes>0 -1 577 -4.190101e-03</internalNodes><leafValues>0.150936 -0.035752</leafValues></_>
<_><internalNodes>0 -1 578 7.136328e-05</internalNodes><leafValues>-0.064413 0.086963</leafValues></_>
<_><internalNodes>0 -1 579 4.194917e-04</internalNodes><leafValues>-0.118674 0.059577</leafValues></_>
<_><internalNodes>0 -1 580 -2.818806e-03</internalNodes><leafValues>0.084027 -0.060805</leafValues></_>
<_><internalNodes>0 -1 581 2.505169e-02</internalNodes><leafValues>-0.019153 0.257870</leafValues></_>
<_><internalNodes>0 -1 582 -4.779628e-03</internalNodes><leafValues>0.102251 -0.051803</leafValues></_>
<_><internalNodes>0 -1 583 -1.290947e-01</internalNodes><leafValues>0.261100 -0.021627</leafValues></_>
<_><internalNodes>0 -1 584 -4.102124e-03</internalNodes><leafValues>0.124031 -0.042482</leafValues></_>
<_><internalNodes>0 -1 585 5.813853e-03</internalNodes><leafValues>0.019778 -0.265035</leafValues></_>
<_><internalNodes>0 -1 586 4.749225e-03</internalNodes><leafValues>-0.040832 0.125224</leafValues></_>
<_><internalNodes>0 -1 587 3.641711e-04</internalNodes><leafValues>-0.069122 0.095055</leafValues></_>
<_><internalNodes>0 -1 588 -2.114636e-02</internalNodes><leafValues>-0.197103 0.025752</leafValues></_>
<_><internalNodes>0 -1 589 -1.445609e-03</internalNodes><leafValues>0.107986 -0.046962</leafValues></_>
<_><internalNodes>0 -1 590 1.711468e-02</internalNodes><leafValues>-0.047756 0.102340</leafValues></_>
<_><internalNodes>0 -1 591 5.895601e-03</internalNodes><leafValues>0.018211 -0.268128</leafValues></_>
<_><internalNodes>0 -1 592 6.354363e-03</internalNodes><leafValues>0.017718 -0.250494</leafValues></_>
<_><internalNodes>0 -1 593 1.000000e-06</internalNodes><leafValues>-0.064027 0.072270</leafValues></_>
<_><internalNodes>0 -1 594 1.011925e-02</internalNodes><leafValues>0.015384 -0.301842</leafValues></_>
<_><internalNodes>0 -1 595 1.346813e-02</internalNodes><leafValues>-0.045841 0.101866</leafValues></_>
<_><internalNodes>0 -1 596 2.500983e-03</internalNodes><leafValues>-0.050014 0.120305</leafValues></_>
<_><internalNodes>0 -1 597 -4.397670e-03</internalNodes><leafValues>0.090228 -0.061315</leafValues></_>
<_><internalNodes>0 -1 598 1.664283e-01</internalNodes><leafValues>-0.027022 0.175723</leafValues></_>
<_><internalNodes>0 -1 599 5.259924e-02</internalNodes><leafValues>0.040583 -0.131456</leafValues></_>
<_><internalNodes>0 -1 600 -3.517939e-03</internalNodes><leafValues>0.101836 -0.044719</leafValues></_>
<_><internalNodes>0 -1 601 -3.693520e-02</internalNodes><leafValues>0.251887 -0.017707</leafValues></_>
<_><internalNodes>0 -1 602 2.390421e-01</internalNodes><leafValues>-0.041328 0.103838</leafValues></_>
<_><internalNodes>0 -1 603 -2.415984e-04</internalNodes><leafValues>0.086385 -0.050478</leafValues></_>
<_><internalNodes>0 -1 604 5.957352e-04</internalNodes><leafValues>-0.069183 0.083947</leafValues></_>
<_><internalNodes>0 -1 605 -6.268157e-03</internalNodes><leafValues>-0.237511 0.018226</leafValues></_>
<_><internalNodes>0 -1 606 -6.739779e-04</internalNodes><leafValues>0.084876 -0.050592</leafValues></_>
<_><internalNodes>0 -1 607 -8.160396e-03</internalNodes><leafValues>0.102313 -0.060983</leafValues></_>
<_><internalNodes>0 -1 608 7.511643e-02</internalNodes><leafValues>0.014841 -0.291065</leafValues></_>
<_><internalNodes>0 -1 609 -6.808399e-03</internalNodes><leafValues>0.087524 -0.051609</leafValues></_>
<_><internalNodes>0 -1 610 -6.976633e-03</internalNodes><leafValues>-0.241194 0.018357</leafValues></_>
<_><internalNodes>0 -1 611 2.019601e-03</internalNodes><leafValues>-0.042360 0.102360</leafValues></_>
<_><internalNodes>0 -1 612 6.813155e-03</internalNodes><leafValues>0.017672 -0.237002</leafValues></_>
<_><internalNodes>0 -1 613 -8.468168e-05</internalNodes><leafValues>0.073441 -0.057420</leafValues></_>
<_><internalNodes>0 -1 614 -1.036407e-02</internalNodes><leafValues>-0.136947 0.032755</leafValues></_>
<_><internalNodes>0 -1 615 4.955651e-03</internalNodes><leafValues>-0.038283 0.119617</leafValues></_>
<_><internalNodes>0 -1 616 5.644809e-02</internalNodes><leafValues>-0.049602 0.086712</leafValues></_>
<_><internalNodes>0 -1 617 -2.484087e-02</internalNodes><leafValues>0.183176 -0.025176</leafValues></_>
<_><internalNodes>0 -1 618 2.971720e-03</internalNodes><leafValues>-0.081393 0.053113</leafValues></_>
<_><internalNodes>0 -1 619 -8.855699e-03</internalNodes><leafValues>0.109042 -0.041462</leafValues></_>
<_><internalNodes>0 -1 620 6.237929e-02</internalNodes><leafValues>0.019866 -0.246042</leafValues></_>
<_><internalNodes>0 -1 621 4.923099e-04</internalNodes><leafValues>-0.060986 0.073576</leafValues></_>
<_><internalNodes>0 -1 622 -9.861870e-03</internalNodes><leafValues>0.078853 -0.057262</leafValues></_>
<_><internalNodes>0 -1 623 -1.394863e-01</internalNodes><leafValues>-0.284362 0.015210</leafValues></_>
<_><internalNodes>0 -1 624 6.672369e-03</internalNodes><leafValues>0.024958 -0.167792</leafValues></_>
<_><internalNodes>0 -1 625 -9.678660e-04</internalNodes><leafValues>0.076755 -0.054668</leafValues></_>
<_><internalNodes>0 -1 626 -2.336064e-02</internalNodes><leafValues>-0.188272 0.022995</leafValues></_>
<_><internalNodes>0 -1 627 1.476430e-01</internalNodes><leafValues>0.015889 -0.290172</leafValues></_>
<_><internalNodes>0 -1 628 2.431472e-02</internalNodes><leafValues>0.017685 -0.232612</leafValues></_>
<_><internalNodes>0 -1 629 4.869090e-03</internalNodes><leafValues>-0.045043 0.096785</leafValues></_>
<_><internalNodes>0 -1 630 -8.007837e-03</internalNodes><leafValues>-0.258894 0.016526</leafValues></_>
<_><internalNodes>0 -1 631 1.141326e-03</internalNodes><leafValues>-0.049140 0.082000</leafValues></_>
<_><internalNodes>0 -1 632 -5.851387e-03</internalNodes><leafValues>0.134981 -0.029542</leafValues></_>
<_><internalNodes>0 -1 633 4.662590e-04</internalNodes><leafValues>-0.061710 0.084951</leafValues></_>
<_><internalNodes>0 -1 634 2.825056e-02</internalNodes><leafValues>0.023888 -0.164995</leafValues></_>
<_><internalNodes>0 -1 635 1.858100e-01</internalNodes><leafValues>-0.017226 0.230113</leafValues></_>
<_><internalNodes>0 -1 636 -5.370213e-04</internalNodes><leafValues>0.044290 -0.100837</leafValues></_>
<_><internalNodes>0 -1 637 3.941269e-03</internalNodes><leafValues>0.023996 -0.160703</leafValues></_>
<_><internalNodes>0 -1 638 -1.030715e-03</internalNodes><leafValues>0.081512 -0.048278</leafValues></_>
<_><internalNodes>0 -1 639 6.923302e-02</internalNodes><leafValues>0.020867 -0.183990</leafValues></_>
<_><internalNodes>0 -1 640 -3.305304e-02</internalNodes><leafValues>0.177006 -0.022944</leafValues></_>
<_><internalNodes>0 -1 641 4.835258e-02</internalNodes><leafValues>-0.012600 0.292894</leafValues></_>
<_><internalNodes>0 -1 642 2.324743e-05</internalNodes><leafValues>-0.072597 0.053456</leafValues></_>
<_><internalNodes>0 -1 643 3.622578e-03</internalNodes><leafValues>-0.029935 0.135529</leafValues></_>
<_><internalNodes>0 -1 644 1.981075e-02</internalNodes><leafValues>-0.019550 0.211773</leafValues></_>
<_><internalNodes>0 -1 645 -4.758692e-03</internalNodes><leafValues>0.079368 -0.055916</leafValues></_>
<_><internalNodes>0 -1 646 1.669429e-02</internalNodes><leafValues>0.014958 -0.281651</leafValues></_>
<_><internalNodes>0 -1 647 1.911153e-02</internalNodes><leafValues>-0.034633 0.122282</leafValues></_>
<_><internalNodes>0 -1 648 -5.353494e-03</internalNodes><leafValues>-0.122666 0.032203</leafValues></_>
<_><internalNodes>0 -1 649 1.504289e-03</internalNodes><leafValues>-0.045257 0.085895</leafValues></_>
<_><internalNodes>0 -1 650 -2.880338e-01</internalNodes><leafValues>0.234365 -0.018056</leafValues></_>
<_><internalNodes>0 -1 651 -4.454037e-02</internalNodes><leafValues>-0.207037 0.019203</leafValues></_>
<_><internalNodes>0 -1 652 -6.232901e-03</internalNodes><leafValues>-0.222407 0.017260</leafValues></_>
<_><internalNodes>0 -1 653 3.561781e-03</internalNodes><leafValues>-0.035444 0.110405</leafValues></_>
<_><internalNodes>0 -1 654 1.506758e-02</internalNodes><leafValues>0.018276 -0.221784</leafValues></_>
<_><internalNodes>0 -1 655 3.011556e-03</internalNodes><leafValues>-0.045853 0.086544</leafValues></_>
<_><internalNodes>0 -1 656 7.003592e-02</internalNodes><leafValues>-0.028859 0.134789</leafValues></_>
<_><internalNodes>0 -1 657 2.067866e-02</internalNodes><leafValues>-0.029988 0.131283</leafValues></_>
<_><internalNodes>0 -1 658 8.486483e-03</internalNodes><leafValues>-0.047787 0.091739</leafValues></_>
</weakClassifiers></_>
<_><stageThreshold>-1.012578e+00</stageThreshold><weakClassifiers>
<_><internalNodes>0 -1 659 2.915017e-02</internalNodes><leafValues>-0.275432 0.172173</leafValues></_>
<_><internalNodes>0 -1 660 2.993278e-02</internalNodes><leafValues>-0.196820 0.137233</leafValues></_>
<_><internalNodes>0 -1 661 -4.606365e-02</internalNodes><leafValues>0.164237 -0.119815</leafValues></_>
<_><internalNodes>0 -1 662 2.886520e-03</internalNodes><leafValues>-0.091847 0.182266</leafValues></_>
<_><internalNodes>0 -1 663 -1.983736e-02</internalNodes><leafValues>0.127462 -0.128962</leafValues></_>
<_><internalNodes>0 -1 664 -9.915663e-04</internalNodes><leafValues>0.129513 -0.112223</leafValues></_>
<_><internalNodes>0 -1 665 -5.522261e-04</internalNodes><leafValues>0.119183 -0.109189</leafValues></_>
<_><internalNodes>0 -1 666 1.809771e-01</internalNodes><leafValues>-0.045788 0.256029</leafValues></_>
<_><internalNodes>0 -1 667 -5.037297e-02</internalNodes><leafValues>0.218342 -0.051390</leafValues></_>
<_><internalNodes>0 -1 668 2.233462e-03</internalNodes><leafValues>-0.071734 0.153895</leafValues></_>
<_><internalNodes>0 -1 669 1.488371e-02</internalNodes><leafValues>-0.130310 0.079827</leafValues></_>
<_><internalNodes>0 -1 670 -1.813544e-03</internalNodes><leafValues>0.092735 -0.098537</leafValues></_>
<_><internalNodes>0 -1 671 -3.606333e-03</internalNodes><leafValues>0.069642 -0.132087</leafValues></_>
<_><internalNodes>0 -1 672 6.213787e-03</internalNodes><leafValues>-0.051089 0.168903</leafValues></_>
<_><internalNodes>0 -1 673 -8.218794e-04</internalNodes><leafValues>0.121803 -0.080235</leafValues></_>
<_><internalNodes>0 -1 674 -3.836808e-02</internalNodes><leafValues>0.153502 -0.053919</leafValues></_>
<_><internalNodes>0 -1 675 1.378125e-01</internalNodes><leafValues>0.023277 -0.392201</leafValues></_>
<_><internalNodes>0 -1 676 -1.849244e-02</internalNodes><leafValues>-0.323527 0.026349</leafValues></_>
<_><internalNodes>0 -1 677 3.187941e-03</internalNodes><leafValues>0.025405 -0.311086</leafValues></_>
<_><internalNodes>0 -1 678 8.873247e-02</internalNodes><leafValues>-0.045774 0.166123</leafValues></_>
<_><internalNodes>0 -1 679 1.426266e-03</internalNodes><leafValues>-0.070487 0.110539</leafValues></_>
<_><internalNodes>0 -1 680 -2.914934e-03</internalNodes><leafValues>0.141536 -0.059323</leafValues></_>
<_><internalNodes>0 -1 681 6.178395e-03</internalNodes><leafValues>-0.044769 0.159286</leafValues></_>
<_><internalNodes>0 -1 682 -2.720317e-03</internalNodes><leafValues>0.128551 -0.054658</leafValues></_>
<_><internalNodes>0 -1 683 -1.482111e-03</internalNodes><leafValues>0.150608 -0.046199</leafValues></_>
<_><internalNodes>0 -1 684 2.144574e-02</internalNodes><leafValues>0.020208 -0.353838</leafValues></_>
<_><internalNodes>0 -1 685 2.345832e-03</internalNodes><leafValues>-0.071128 0.139472</leafValues></_>
<_><internalNodes>0 -1 686 -1.523642e-03</internalNodes><leafValues>0.093098 -0.073573</leafValues></_>
<_><internalNodes>0 -1 687 1.111309e-02</internalNodes><leafValues>-0.057555 0.122922</leafValues></_>
<_><internalNodes>0 -1 688 2.455472e-02</internalNodes><leafValues>0.024419 -0.290369</leafValues></_>
<_><internalNodes>0 -1 689 8.021033e-02</internalNodes><leafValues>0.022689 -0.286482</leafValues></_>
<_><internalNodes>0 -1 690 2.029405e-04</internalNodes><leafValues>-0.079469 0.078882</leafValues></_>
<_><internalNodes>0 -1 691 2.346151e-02</internalNodes><leafValues>0.021362 -0.299339</leafValues></_>
<_><internalNodes>0 -1 692 -1.795365e-02</internalNodes><leafValues>0.219599 -0.028727</leafValues></_>
<_><internalNodes>0 -1 693 -3.738018e-02</internalNodes><leafValues>-0.323023 0.018738</leafValues></_>
<_><internalNodes>0 -1 694 3.442596e-03</internalNodes><leafValues>0.028540 -0.205165</leafValues></_>
<_><internalNodes>0 -1 695 -2.825735e-03</internalNodes><leafValues>0.155808 -0.038631</leafValues></_>
<_><internalNodes>0 -1 696 2.346336e-02</internalNodes><leafValues>-0.075169 0.093966</leafValues></_>
<_><internalNodes>0 -1 697 7.895134e-02</internalNodes><leafValues>-0.040503 0.163598</leafValues></_>
<_><internalNodes>0 -1 698 6.215186e-03</internalNodes><leafValues>-0.043711 0.166490</leafValues></_>
<_><internalNodes>0 -1 699 -2.834289e-03</internalNodes><leafValues>0.134866 -0.043736</leafValues></_>
<_><internalNodes>0 -1 700 -5.493896e-05</internalNodes><leafValues>0.065306 -0.087790</leafValues></_>
<_><internalNodes>0 -1 701 8.213820e-03</internalNodes><leafValues>0.017237 -0.334453</leafValues></_>
<_><internalNodes>0 -1 702 1.106100e-03</internalNodes><leafValues>-0.068314 0.088831</leafValues></_>
<_><internalNodes>0 -1 703 5.039008e-03</internalNodes><leafValues>-0.043496 0.136163</leafValues></_>
<_><internalNodes>0 -1 704 -6.685270e-03</internalNodes><leafValues>0.146304 -0.058069</leafValues></_>
<_><internalNodes>0 -1 705 -1.212182e-02</internalNodes><leafValues>-0.217435 0.027255</leafValues></_>
<_><internalNodes>0 -1 706 -7.745311e-03</internalNodes><leafValues>-0.258855 0.021287</leafValues></_>
<_><internalNodes>0 -1 707 8.012818e-04</internalNodes><leafValues>-0.073897 0.080649</leafValues></_>
<_><internalNodes>0 -1 708 -1.114907e-01</internalNodes><leafValues>0.250188 -0.024519</leafValues></_>
<_><internalNodes>0 -1 709 3.240587e-03</internalNodes><leafValues>-0.106750 0.059502</leafValues></_>
<_><internalNodes>0 -1 710 1.991885e-03</internalNodes><leafValues>-0.073893 0.079541</leafValues></_>
<_><internalNodes>0 -1 711 -1.007769e-02</internalNodes><leafValues>0.135271 -0.043643</leafValues></_>
<_><internalNodes>0 -1 712 1.463385e-04</internalNodes><leafValues>-0.051758 0.103512</leafValues></_>
<_><internalNodes>0 -1 713 5.755217e-04</internalNodes><leafValues>-0.058377 0.103542</leafValues></_>
<_><internalNodes>0 -1 714 3.346668e-03</internalNodes><leafValues>-0.059191 0.092562</leafValues></_>
<_><internalNodes>0 -1 715 -2.162768e-03</internalNodes><leafValues>0.107400 -0.052723</leafValues></_>
<_><internalNodes>0 -1 716 -7.572208e-02</internalNodes><leafValues>0.277350 -0.019668</leafValues></_>
<_><internalNodes>0 -1 717 8.878129e-03</internalNodes><leafValues>-0.127675 0.053417</leafValues></_>
<_><internalNodes>0 -1 718 -1.393629e-03</internalNodes><leafValues>0.108996 -0.048744</leafValues></_>
<_><internalNodes>0 -1 719 6.169462e-03</internalNodes><leafValues>0.018282 -0.281179</leafValues></_>
<_><internalNodes>0 -1 720 1.228617e-04</internalNodes><leafValues>-0.066996 0.077433</leafValues></_>
<_><internalNodes>0 -1 721 2.211368e-02</internalNodes><leafValues>0.042720 -0.132891</leafValues></_>
<_><internalNodes>0 -1 722 2.354847e-02</internalNodes><leafValues>0.019705 -0.243852</leafValues></_>
<_><internalNodes>0 -1 723 5.489792e-02</internalNodes><leafValues>0.016693 -0.288858</leafValues></_>
<_><internalNodes>0 -1 724 1.197837e-02</internalNodes><leafValues>-0.060830 0.108974</leafValues></_>
<_><internalNodes>0 -1 725 6.909014e-03</internalNodes><leafValues>0.018879 -0.251998</leafValues></_>
<_><internalNodes>0 -1 726 -2.231738e-03</internalNodes><leafValues>0.104512 -0.051990</leafValues></_>
<_><internalNodes>0 -1 727 1.494052e-03</internalNodes><leafValues>-0.060771 0.078016</leafValues></_>
<_><internalNodes>0 -1 728 1.147258e-01</internalNodes><leafValues>-0.042829 0.114802</leafValues></_>
<_><internalNodes>0 -1 729 2.497895e-02</internalNodes><leafValues>-0.040706 0.139536</leafValues></_>
<_><internalNodes>0 -1 730 -1.119355e-01</internalNodes><leafValues>-0.290484 0.018066</leafValues></_>
<_><internalNodes>0 -1 731 1.388294e-02</internalNodes><leafValues>-0.027518 0.174131</leafValues></_>
<_><internalNodes>0 -1 732 1.324655e-01</internalNodes><leafValues>-0.020688 0.227886</leafValues></_>
<_><internalNodes>0 -1 733 -2.650507e-02</internalNodes><leafValues>-0.145047 0.041847</leafValues></_>
<_><internalNodes>0 -1 734 3.658060e-03</internalNodes><leafValues>0.018125 -0.246030</leafValues></_>
<_><internalNodes>0 -1 735 -2.477480e-03</internalNodes><leafValues>0.082952 -0.055299</leafValues></_>
<_><internalNodes>0 -1 736 -8.520140e-02</internalNodes><leafValues>-0.285206 0.016658</leafValues></_>
<_><internalNodes>0 -1 737 -1.004548e-02</internalNodes><leafValues>0.141720 -0.031686</leafValues></_>
<_><internalNodes>0 -1 738 9.839619e-03</internalNodes><leafValues>-0.042140 0.108667</leafValues></_>
<_><internalNodes>0 -1 739 -3.266502e-01</internalNodes><leafValues>0.256987 -0.020151</leafValues></_>
<_><internalNodes>0 -1 740 -5.613197e-03</internalNodes><leafValues>0.134919 -0.035214</leafValues></_>
<_><internalNodes>0 -1 741 8.066238e-04</internalNodes><leafValues>-0.060351 0.080547</leafValues></_>
<_><internalNodes>0 -1 742 -1.198977e-02</internalNodes><leafValues>-0.243896 0.018884</leafValues></_>
<_><internalNodes>0 -1 743 1.564377e-04</internalNodes><leafValues>-0.079956 0.055880</leafValues></_>
<_><internalNodes>0 -1 744 1.135894e-04</internalNodes><leafValues>-0.067967 0.065794</leafValues></_>
<_><internalNodes>0 -1 745 1.161270e-02</internalNodes><leafValues>0.019081 -0.267586</leafValues></_>
<_><internalNodes>0 -1 746 -8.591427e-03</internalNodes><leafValues>0.172597 -0.026394</leafValues></_>
<_><internalNodes>0 -1 747 5.660821e-02</internalNodes><leafValues>-0.026677 0.169896</leafValues></_>
<_><internalNodes>0 -1 748 3.358403e-03</internalNodes><leafValues>-0.049251 0.099696</leafValues></_>
<_><internalNodes>0 -1 749 1.238811e-01</internalNodes><leafValues>0.021448 -0.251186</leafValues></_>
<_><internalNodes>0 -1 750 1.329370e-02</internalNodes><leafValues>-0.039511 0.112386</leafValues></_>
<_><internalNodes>0 -1 751 -5.664750e-03</internalNodes><leafValues>0.122384 -0.044494</leafValues></_>
<_><internalNodes>0 -1 752 5.136593e-05</internalNodes><leafValues>-0.066221 0.065635</leafValues></_>
<_><internalNodes>0 -1 753 -3.896667e-03</internalNodes><leafValues>0.115940 -0.037841</leafValues></_>
<_><internalNodes>0 -1 754 -3.420515e-03</internalNodes><leafValues>0.092799 -0.045954</leafValues></_>
<_><internalNodes>0 -1 755 -4.554641e-02</internalNodes><leafValues>-0.257445 0.017541</leafValues></_>
<_><internalNodes>0 -1 756 9.749027e-03</internalNodes><leafValues>0.020374 -0.211347</leafValues></_>
<_><internalNodes>0 -1 757 7.666410e-03</internalNodes><leafValues>-0.056948 0.074724</leafValues></_>
<_><internalNodes>0 -1 758 3.033520e-04</internalNodes><leafValues>-0.102892 0.040802</leafValues></_>
<_><internalNodes>0 -1 759 1.032891e-01</internalNodes><leafValues>-0.036119 0.129552</leafValues></_>
<_><internalNodes>0 -1 760 -7.559024e-02</internalNodes><leafValues>0.151795 -0.027808</leafValues></_>
<_><internalNodes>0 -1 761 1.143880e-01</internalNodes><leafValues>-0.059929 0.071876</leafValues></_>
<_><internalNodes>0 -1 762 4.729555e-03</internalNodes><leafValues>-0.042853 0.101140</leafValues></_>
<_><internalNodes>0 -1 763 -6.603052e-02</internalNodes><leafValues>0.248378 -0.017179</leafValues></_>
<_><internalNodes>0 -1 764 6.353126e-04</internalNodes><leafValues>-0.055452 0.081654</leafValues></_>
<_><internalNodes>0 -1 765 -4.136400e-05</internalNodes><leafValues>0.062826 -0.069385</leafValues></_>
<_><internalNodes>0 -1 766 1.297237e-01</internalNodes><leafValues>0.015178 -0.283144</leafValues></_>
<_><internalNodes>0 -1 767 -1.022368e-02</internalNodes><leafValues>-0.230380 0.018188</leafValues></_>
<_><internalNodes>0 -1 768 1.142259e-02</internalNodes><leafValues>-0.053291 0.079188</leafValues></_>
<_><internalNodes>0 -1 769 -3.157093e-04</internalNodes><leafValues>0.079733 -0.066072</leafValues></_>
<_><internalNodes>0 -1 770 1.631396e-02</internalNodes><leafValues>0.016744 -0.248813</leafValues></_>
<_><internalNodes>0 -1 771 -1.028074e-03</internalNodes><leafValues>0.064858 -0.065460</leafValues></_>
<_><internalNodes>0 -1 772 -4.401876e-03</internalNodes><leafValues>0.125613 -0.047224</leafValues></_>
<_><internalNodes>0 -1 773 -1.153461e-02</internalNodes><leafValues>0.118443 -0.036921</leafValues></_>
<_><internalNodes>0 -1 774 5.330566e-02</internalNodes><leafValues>-0.022894 0.185230</leafValues></_>
<_><internalNodes>0 -1 775 -4.448705e-03</internalNodes><leafValues>-0.240322 0.018243</leafValues></_>
<_><internalNodes>0 -1 776 2.032788e-03</internalNodes><leafValues>-0.041862 0.098076</leafValues></_>
<_><internalNodes>0 -1 777 1.258274e-02</internalNodes><leafValues>0.018062 -0.240549</leafValues></_>
<_><internalNodes>0 -1 778 -1.383079e-03</internalNodes><leafValues>0.074341 -0.052160</leafValues></_>
<_><internalNodes>0 -1 779 1.396676e-02</internalNodes><leafValues>0.014828 -0.279656</leafValues></_>
<_><internalNodes>0 -1 780 -4.301803e-05</internalNodes><leafValues>0.071408 -0.054164</leafValues></_>
<_><internalNodes>0 -1 781 2.700047e-02</internalNodes><leafValues>-0.028445 0.139205</leafValues></_>
<_><internalNodes>0 -1 782 1.670034e-03</internalNodes><leafValues>-0.053947 0.079854</leafValues></_>
<_><internalNodes>0 -1 783 -5.292012e-03</internalNodes><leafValues>0.116052 -0.037882</leafValues></_>
<_><internalNodes>0 -1 784 -5.148734e-03</internalNodes><leafValues>0.108381 -0.038448</leafValues></_>
<_><internalNodes>0 -1 785 1.037155e-02</internalNodes><leafValues>0.017102 -0.239682</leafValues></_>
<_><internalNodes>0 -1 786 2.413118e-03</internalNodes><leafValues>-0.047057 0.086601</leafValues></_>
<_><internalNodes>0 -1 787 -9.202717e-04</internalNodes><leafValues>0.058513 -0.065425</leafValues></_>
<_><internalNodes>0 -1 788 5.555262e-02</internalNodes><leafValues>0.016907 -0.240443</leafValues></_>
<_><internalNodes>0 -1 789 1.504408e-03</internalNodes><leafValues>-0.043941 0.084727</leafValues></_>
<_><internalNodes>0 -1 790 -7.473244e-03</internalNodes><leafValues>0.142302 -0.029170</leafValues></_>
<_><internalNodes>0 -1 791 7.152423e-03</internalNodes><leafValues>0.030335 -0.129628</leafValues></_>
<_><internalNodes>0 -1 792 -6.681986e-02</internalNodes><leafValues>0.223141 -0.018485</leafValues></_>
<_><internalNodes>0 -1 793 1.404446e-02</internalNodes><leafValues>0.012619 -0.330560</leafValues></_>
<_><internalNodes>0 -1 794 -4.515006e-03</internalNodes><leafValues>-0.251270 0.015496</leafValues></_>
<_><internalNodes>0 -1 795 -2.620677e-02</internalNodes><leafValues>-0.263432 0.014730</leafValues></_>
<_><internalNodes>0 -1 796 -1.924766e-03</internalNodes><leafValues>0.042684 -0.096194</leafValues></_>
<_><internalNodes>0 -1 797 5.805620e-04</internalNodes><leafValues>-0.052824 0.071856</leafValues></_>
<_><internalNodes>0 -1 798 1.595126e-03</internalNodes><leafValues>-0.050550 0.075844</leafValues></_>
<_><internalNodes>0 -1 799 -1.818037e-03</internalNodes><leafValues>0.082494 -0.043812</leafValues></_>
<_><internalNodes>0 -1 800 9.076460e-05</internalNodes><leafValues>-0.071221 0.062472</leafValues></_>
<_><internalNodes>0 -1 801 5.768215e-05</internalNodes><leafValues>-0.053768 0.078419</leafValues></_>
<_><internalNodes>0 -1 802 -3.569944e-03</internalNodes><leafValues>-0.166978 0.023391</leafValues></_>
<_><internalNodes>0 -1 803 -6.895174e-02</internalNodes><leafValues>0.133045 -0.027561</leafValues></_>
<_><internalNodes>0 -1 804 5.990614e-02</internalNodes><leafValues>-0.014958 0.251744</leafValues></_>
<_><internalNodes>0 -1 805 -1.485626e-02</internalNodes><leafValues>-0.231537 0.016468</leafValues></_>
<_><internalNodes>0 -1 806 2.364265e-03</internalNodes><leafValues>-0.046847 0.077625</leafValues></_>
<_><internalNodes>0 -1 807 -1.546794e-01</internalNodes><leafValues>-0.247984 0.015870</leafValues></_>
<_><internalNodes>0 -1 808 2.555150e-03</internalNodes><leafValues>-0.051401 0.077032</leafValues></_>
</weakClassifiers></_>
<_><stageThreshold>-9.770168e-01</stageThreshold><weakClassifiers>
<_><internalNodes>0 -1 809 2.644159e-02</internalNodes><leafValues>-0.274563 0.166198</leafValues></_>
<_><internalNodes>0 -1 810 1.401568e-01</internalNodes><leafValues>-0.160485 0.154071</leafValues></_>
<_><internalNodes>0 -1 811 3.113097e-02</internalNodes><leafValues>-0.084348 0.192041</leafValues></_>
<_><internalNodes>0 -1 812 -2.956246e-02</internalNodes><leafValues>-0.329713 0.045688</leafValues></_>
<_><internalNodes>0 -1 813 3.904162e-02</internalNodes><leafValues>-0.130638 0.118903</leafValues></_>
<_><internalNodes>0 -1 814 -2.076073e-02</internalNodes><leafValues>0.133518 -0.099407</leafValues></_>
<_><internalNodes>0 -1 815 4.856513e-03</internalNodes><leafValues>-0.110201 0.116387</leafValues></_>
<_><internalNodes>0 -1 816 1.071272e-03</internalNodes><leafValues>-0.076841 0.160423</leafValues></_>
<_><internalNodes>0 -1 817 1.503423e-02</internalNodes><leafValues>-0.074279 0.163511</leafValues></_>
<_><internalNodes>0 -1 818 1.175352e-02</internalNodes><leafValues>-0.080897 0.141324</leafValues></_>
<_><internalNodes>0 -1 819 -1.736267e-03</internalNodes><leafValues>0.095563 -0.114326</leafValues></_>
<_><internalNodes>0 -1 820 5.305873e-04</internalNodes><leafValues>-0.080185 0.094075</leafValues></_>
<_><internalNodes>0 -1 821 2.125503e-01</internalNodes><leafValues>-0.030728 0.252417</leafValues></_>
<_><internalNodes>0 -1 822 2.568258e-03</internalNodes><leafValues>-0.074917 0.113306</leafValues></_>
<_><internalNodes>0 -1 823 2.540873e-03</internalNodes><leafValues>-0.095368 0.080102</leafValues></_>
<_><internalNodes>0 -1 824 -2.433285e-02</internalNodes><leafValues>0.172539 -0.047334</leafValues></_>
<_><internalNodes>0 -1 825 -5.171730e-04</internalNodes><leafValues>0.117975 -0.068547</leafValues></_>
<_><internalNodes>0 -1 826 1.157538e-04</internalNodes><leafValues>-0.090045 0.081755</leafValues></_>
<_><internalNodes>0 -1 827 4.775511e-02</internalNodes><leafValues>0.024451 -0.296207</leafValues></_>
<_><internalNodes>0 -1 828 -1.000488e-03</internalNodes><leafValues>0.121467 -0.056288</leafValues></_>
<_><internalNodes>0 -1 829 4.657076e-03</internalNodes><leafValues>0.018627 -0.373110</leafValues></_>
<_><internalNodes>0 -1 830 -4.740654e-03</internalNodes><leafValues>0.133888 -0.050464</leafValues></_>
<_><internalNodes>0 -1 831 -3.682519e-02</internalNodes><leafValues>-0.295373 0.024219</leafValues></_>
<_><internalNodes>0 -1 832 -1.744126e-02</internalNodes><leafValues>-0.211460 0.031856</leafValues></_>
<_><internalNodes>0 -1 833 2.488895e-02</internalNodes><leafValues>0.021099 -0.316500</leafValues></_>
<_><internalNodes>0 -1 834 2.521770e-03</internalNodes><leafValues>-0.058544 0.106882</leafValues></_>
<_><internalNodes>0 -1 835 -2.041621e-03</internalNodes><leafValues>0.172067 -0.046160</leafValues></_>
<_><internalNodes>0 -1 836 -8.895083e-04</internalNodes><leafValues>0.054532 -0.115653</leafValues></_>
<_><internalNodes>0 -1 837 8.918659e-04</internalNodes><leafValues>-0.062811 0.107263</leafValues></_>
<_><internalNodes>0 -1 838 2.684282e-03</internalNodes><leafValues>-0.078947 0.086723</leafValues></_>
<_><internalNodes>0 -1 839 6.192551e-03</internalNodes><leafValues>0.020677 -0.313615</leafValues></_>
<_><internalNodes>0 -1 840 8.496211e-04</internalNodes><leafValues>-0.064021 0.100648</leafValues></_>
<_><internalNodes>0 -1 841 1.666739e-02</internalNodes><leafValues>-0.045273 0.140484</leafValues></_>
<_><internalNodes>0 -1 842 -2.281588e-02</internalNodes><leafValues>0.213104 -0.028659</leafValues></_>
<_><internalNodes>0 -1 843 7.608427e-02</internalNodes><leafValues>-0.043247 0.147676</leafValues></_>
<_><internalNodes>0 -1 844 -1.212491e-04</internalNodes><leafValues>0.102824 -0.065066</leafValues></_>
<_><internalNodes>0 -1 845 -3.520979e-04</internalNodes><leafValues>0.073393 -0.082350</leafValues></_>
<_><internalNodes>0 -1 846 3.921082e-03</internalNodes><leafValues>0.020243 -0.273105</leafValues></_>
<_><internalNodes>0 -1 847 8.120255e-04</internalNodes><leafValues>-0.062953 0.085008</leafValues></_>
<_><internalNodes>0 -1 848 -6.072058e-04</internalNodes><leafValues>0.126650 -0.060843</leafValues></_>
<_><internalNodes>0 -1 849 3.697038e-02</internalNodes><leafValues>-0.036697 0.157935</leafValues></_>
<_><internalNodes>0 -1 850 3.795402e-03</internalNodes><leafValues>-0.027100 0.200545</leafValues></_>
<_><internalNodes>0 -1 851 -7.254215e-03</internalNodes><leafValues>-0.195572 0.026587</leafValues></_>
<_><internalNodes>0 -1 852 5.619334e-03</internalNodes><leafValues>-0.051757 0.099824</leafValues></_>
<_><internalNodes>0 -1 853 -1.044450e-02</internalNodes><leafValues>0.148604 -0.044990</leafValues></_>
<_><internalNodes>0 -1 854 -8.923921e-03</internalNodes><leafValues>0.112336 -0.049683</leafValues></_>
<_><internalNodes>0 -1 855 1.108968e-02</internalNodes><leafValues>0.018963 -0.288889</leafValues></_>
<_><internalNodes>0 -1 856 6.122263e-03</internalNodes><leafValues>-0.082783 0.068799</leafValues></_>
<_><internalNodes>0 -1 857 1.552059e-02</internalNodes><leafValues>-0.038687 0.150854</leafValues></_>
<_><internalNodes>0 -1 858 -1.347316e-02</internalNodes><leafValues>-0.273122 0.020293</leafValues></_>
<_><internalNodes>0 -1 859 -5.062847e-03</internalNodes><leafValues>0.134279 -0.038457</leafValues></_>
<_><internalNodes>0 -1 860 1.429813e-03</internalNodes><leafValues>-0.063629 0.095347</leafValues></_>
<_><internalNodes>0 -1 861 1.497258e-02</internalNodes><leafValues>0.020307 -0.253925</leafValues></_>
<_><internalNodes>0 -1 862 2.170108e-02</internalNodes><leafValues>0.018584 -0.265223</leafValues></_>
<_><internalNodes>0 -1 863 -7.356016e-04</internalNodes><leafValues>0.088863 -0.061845</leafValues></_>
<_><internalNodes>0 -1 864 1.920019e-02</internalNodes><leafValues>-0.046237 0.108838</leafValues></_>
<_><internalNodes>0 -1 865 -1.482753e-03</internalNodes><leafValues>0.119115 -0.044919</leafValues></_>
<_><internalNodes>0 -1 866 4.374774e-03</internalNodes><leafValues>0.017899 -0.290523</leafValues></_>
<_><internalNodes>0 -1 867 1.014040e-04</internalNodes><leafValues>-0.072301 0.067137</leafValues></_>
<_><internalNodes>0 -1 868 -9.362830e-04</internalNodes><leafValues>0.121019 -0.058722</leafValues></_>
<_><internalNodes>0 -1 869 5.515830e-03</internalNodes><leafValues>-0.073930 0.070276</leafValues></_>
<_><internalNodes>0 -1 870 -5.938931e-03</internalNodes><leafValues>0.122450 -0.047597</leafValues></_>
<_><internalNodes>0 -1 871 1.608031e-03</internalNodes><leafValues>-0.053594 0.097401</leafValues></_>
<_><internalNodes>0 -1 872 4.939304e-03</internalNodes><leafValues>0.019068 -0.261661</leafValues></_>
<_><internalNodes>0 -1 873 -6.246588e-03</internalNodes><leafValues>-0.280508 0.017288</leafValues></_>
<_><internalNodes>0 -1 874 2.846779e-03</internalNodes><leafValues>-0.053353 0.090635</leafValues></_>
<_><internalNodes>0 -1 875 -2.448691e-03</internalNodes><leafValues>0.107030 -0.049007</leafValues></_>
<_><internalNodes>0 -1 876 4.202323e-03</internalNodes><leafValues>-0.049939 0.090595</leafValues></_>
<_><internalNodes>0 -1 877 7.009582e-03</internalNodes><leafValues>0.018705 -0.249137</leafValues></_>
<_><internalNodes>0 -1 878 -1.776112e-03</internalNodes><leafValues>0.138609 -0.032678</leafValues></_>
<_><internalNodes>0 -1 879 6.281002e-05</internalNodes><leafValues>-0.055532 0.080340</leafValues></_>
<_><internalNodes>0 -1 880 1.140998e-04</internalNodes><leafValues>0.041307 -0.104194</leafValues></_>
<_><internalNodes>0 -1 881 -1.256193e-02</internalNodes><leafValues>-0.185814 0.024601</leafValues></_>
<_><internalNodes>0 -1 882 -6.804778e-03</internalNodes><leafValues>0.074701 -0.059951</leafValues></_>
<_><internalNodes>0 -1 883 7.885383e-03</internalNodes><leafValues>-0.050625 0.087139</leafValues></_>
<_><internalNodes>0 -1 884 2.577239e-01</internalNodes><leafValues>-0.017681 0.241248</leafValues></_>
<_><internalNodes>0 -1 885 -4.564907e-02</internalNodes><leafValues>0.093108 -0.046941</leafValues></_>
<_><internalNodes>0 -1 886 1.673328e-03</internalNodes><leafValues>-0.044546 0.104487</leafValues></_>
<_><internalNodes>0 -1 887 2.068894e-03</internalNodes><leafValues>-0.046804 0.099358</leafValues></_>
<_><internalNodes>0 -1 888 3.467666e-03</internalNodes><leafValues>-0.046861 0.095511</leafValues></_>
<_><internalNodes>0 -1 889 -2.390405e-02</internalNodes><leafValues>-0.300830 0.014130</leafValues></_>
<_><internalNodes>0 -1 890 -1.217870e-03</internalNodes><leafValues>0.074476 -0.057800</leafValues></_>
<_><internalNodes>0 -1 891 -2.777012e-02</internalNodes><leafValues>-0.289878 0.018007</leafValues></_>
<_><internalNodes>0 -1 892 4.734026e-03</internalNodes><leafValues>0.018726 -0.217238</leafValues></_>
<_><internalNodes>0 -1 893 5.632856e-03</internalNodes><leafValues>-0.029621 0.148074</leafValues></_>
<_><internalNodes>0 -1 894 -1.727714e-03</internalNodes><leafValues>0.092137 -0.046076</leafValues></_>
<_><internalNodes>0 -1 895 1.243757e-03</internalNodes><leafValues>-0.066337 0.082305</leafValues></_>
<_><internalNodes>0 -1 896 1.818550e-02</internalNodes><leafValues>0.014392 -0.294813</leafValues></_>
<_><internalNodes>0 -1 897 3.185617e-03</internalNodes><leafValues>0.023202 -0.173204</leafValues></_>
<_><internalNodes>0 -1 898 -1.702665e-04</internalNodes><leafValues>0.066705 -0.063088</leafValues></_>
<_><internalNodes>0 -1 899 -1.443995e-02</internalNodes><leafValues>-0.280833 0.014125</leafValues></_>
<_><internalNodes>0 -1 900 6.182985e-02</internalNodes><leafValues>0.025731 -0.155868</leafValues></_>
<_><internalNodes>0 -1 901 -7.667254e-02</internalNodes><leafValues>-0.150718 0.028336</leafValues></_>
<_><internalNodes>0 -1 902 -5.105315e-03</internalNodes><leafValues>-0.213184 0.018838</leafValues></_>
<_><internalNodes>0 -1 903 -3.533436e-02</internalNodes><leafValues>-0.267590 0.015495</leafValues></_>
<_><internalNodes>0 -1 904 4.798336e-05</internalNodes><leafValues>-0.063581 0.071600</leafValues></_>
<_><internalNodes>0 -1 905 9.981374e-07</internalNodes><leafValues>-0.063907 0.066248</leafValues></_>
<_><internalNodes>0 -1 906 2.772139e-03</internalNodes><leafValues>-0.043755 0.097527</leafValues></_>
<_><internalNodes>0 -1 907 2.500506e-03</internalNodes><leafValues>-0.052679 0.079139</leafValues></_>
<_><internalNodes>0 -1 908 1.101677e-02</internalNodes><leafValues>0.017099 -0.238927</leafValues></_>
<_><internalNodes>0 -1 909 -8.035103e-05</internalNodes><leafValues>0.066943 -0.059352</leafValues></_>
<_><internalNodes>0 -1 910 -3.313650e-02</internalNodes><leafValues>-0.206116 0.019721</leafValues></_>
<_><internalNodes>0 -1 911 1.464503e-03</internalNodes><leafValues>-0.059083 0.072389</leafValues></_>
<_><internalNodes>0 -1 912 9.518199e-02</internalNodes><leafValues>0.015586 -0.266879</leafValues></_>
<_><internalNodes>0 -1 913 3.450678e-03</internalNodes><leafValues>-0.052897 0.081519</leafValues></_>
<_><internalNodes>0 -1 914 -7.571711e-03</internalNodes><leafValues>0.109034 -0.037015</leafValues></_>
<_><internalNodes>0 -1 915 1.753390e-02</internalNodes><leafValues>0.015532 -0.300398</leafValues></_>
<_><internalNodes>0 -1 916 3.317082e-03</internalNodes><leafValues>0.017477 -0.225511</leafValues></_>
<_><internalNodes>0 -1 917 -1.542128e-01</internalNodes><leafValues>-0.251492 0.016382</leafValues></_>
<_><internalNodes>0 -1 918 2.729350e-02</internalNodes><leafValues>-0.032340 0.124081</leafValues></_>
<_><internalNodes>0 -1 919 2.784075e-03</internalNodes><leafValues>-0.040826 0.094053</leafValues></_>
<_><internalNodes>0 -1 920 -1.956976e-02</internalNodes><leafValues>0.261355 -0.016679</leafValues></_>
<_><internalNodes>0 -1 921 3.656897e-02</internalNodes><leafValues>-0.017656 0.218523</leafValues></_>
<_><internalNodes>0 -1 922 -1.203848e-03</internalNodes><leafValues>0.078442 -0.051294</leafValues></_>
<_><internalNodes>0 -1 923 2.227025e-03</internalNodes><leafValues>0.025664 -0.159636</leafValues></_>
<_><internalNodes>0 -1 924 -2.610220e-04</internalNodes><leafValues>0.058863 -0.069219</leafValues></_>
<_><internalNodes>0 -1 925 2.458798e-03</internalNodes><leafValues>-0.045334 0.095311</leafValues></_>
<_><internalNodes>0 -1 926 1.297586e-01</internalNodes><leafValues>-0.043202 0.092290</leafValues></_>
<_><internalNodes>0 -1 927 1.011176e-06</internalNodes><leafValues>0.053148 -0.077499</leafValues></_>
<_><internalNodes>0 -1 928 -1.244521e-03</internalNodes><leafValues>0.109412 -0.037804</leafValues></_>
<_><internalNodes>0 -1 929 1.057859e-02</internalNodes><leafValues>-0.038618 0.104485</leafValues></_>
<_><internalNodes>0 -1 930 4.582868e-04</internalNodes><leafValues>-0.076726 0.052845</leafValues></_>
<_><internalNodes>0 -1 931 -1.921537e-01</internalNodes><leafValues>0.209242 -0.019136</leafValues></_>
<_><internalNodes>0 -1 932 2.442168e-03</internalNodes><leafValues>-0.046720 0.093262</leafValues></_>
<_><internalNodes>0 -1 933 2.166318e-03</internalNodes><leafValues>-0.034446 0.120234</leafValues></_>
<_><internalNodes>0 -1 934 -6.285353e-03</internalNodes><leafValues>0.114963 -0.036521</leafValues></_>
<_><internalNodes>0 -1 935 -6.894775e-02</internalNodes><leafValues>-0.266725 0.018058</leafValues></_>
<_><internalNodes>0 -1 936 1.314920e-02</internalNodes><leafValues>0.016686 -0.243897</leafValues></_>
<_><internalNodes>0 -1 937 6.064387e-03</internalNodes><leafValues>-0.044141 0.085939</leafValues></_>
<_><internalNodes>0 -1 938 -4.378653e-03</internalNodes><leafValues>0.082775 -0.053395</leafValues></_>
<_><internalNodes>0 -1 939 2.017017e-02</internalNodes><leafValues>0.015465 -0.249278</leafValues></_>
<_><internalNodes>0 -1 940 3.083782e-03</internalNodes><leafValues>-0.052051 0.086846</leafValues></_>
<_><internalNodes>0 -1 941 4.144920e-05</internalNodes><leafValues>-0.056586 0.062432</leafValues></_>
<_><internalNodes>0 -1 942 3.176177e-03</internalNodes><leafValues>0.017109 -0.206562</leafValues></_>
<_><internalNodes>0 -1 943 -1.963882e-04</internalNodes><leafValues>0.057674 -0.061158</leafValues></_>
<_><internalNodes>0 -1 944 1.000000e-06</internalNodes><leafValues>-0.049884 0.081720</leafValues></_>
<_><internalNodes>0 -1 945 -6.660877e-03</internalNodes><leafValues>-0.253814 0.013636</leafValues></_>
<_><internalNodes>0 -1 946 -6.369794e-03</internalNodes><leafValues>-0.154641 0.022482</leafValues></_>
<_><internalNodes>0 -1 947 2.176927e-04</internalNodes><leafValues>-0.069775 0.049493</leafValues></_>
<_><internalNodes>0 -1 948 -1.677839e-03</internalNodes><leafValues>0.042656 -0.080499</leafValues></_>
<_><internalNodes>0 -1 949 2.962478e-02</internalNodes><leafValues>-0.031157 0.113023</leafValues></_>
<_><internalNodes>0 -1 950 -2.278535e-03</internalNodes><leafValues>0.091580 -0.040678</leafValues></_>
<_><internalNodes>0 -1 951 9.787975e-02</internalNodes><leafValues>-0.015353 0.227543</leafValues></_>
<_><internalNodes>0 -1 952 4.869567e-04</internalNodes><leafValues>-0.057578 0.061266</leafValues></_>
<_><internalNodes>0 -1 953 1.126158e-02</internalNodes><leafValues>0.015832 -0.233159</leafValues></_>
<_><internalNodes>0 -1 954 -2.260751e-04</internalNodes><leafValues>0.074207 -0.055442</leafValues></_>
<_><internalNodes>0 -1 955 -2.423208e-02</internalNodes><leafValues>-0.211407 0.017106</leafValues></_>
<_><internalNodes>0 -1 956 -8.511750e-04</internalNodes><leafValues>0.070986 -0.048445</leafValues></_>
<_><internalNodes>0 -1 957 -1.168503e-03</internalNodes><leafValues>0.079266 -0.044725</leafValues></_>
<_><internalNodes>0 -1 958 7.696675e-02</internalNodes><leafValues>-0.034077 0.111624</leafValues></_>
</weakClassifiers></_>
<_><stageThreshold>-9.434187e-01</stageThreshold><weakClassifiers>
<_><internalNodes>0 -1 959 1.263768e-01</internalNodes><leafValues>-0.199757 0.190711</leafValues></_>
<_><internalNodes>0 -1 960 -2.968667e-02</internalNodes><leafValues>0.263072 -0.096790</leafValues></_>
<_><internalNodes>0 -1 961 -8.258952e-02</internalNodes><leafValues>0.239382 -0.091347</leafValues></_>
<_><internalNodes>0 -1 962 -1.369323e-02</internalNodes><leafValues>0.157905 -0.115990</leafValues></_>
<_><internalNodes>0 -1 963 1.750152e-02</internalNodes><leafValues>-0.223101 0.069022</leafValues></_>
<_><internalNodes>0 -1 964 3.173368e-03</internalNodes><leafValues>0.084701 -0.177721</leafValues></_>
<_><internalNodes>0 -1 965 -1.931260e-03</internalNodes><leafValues>0.167495 -0.081633</leafValues></_>
<_><internalNodes>0 -1 966 1.619617e-01</internalNodes><leafValues>-0.073325 0.156544</leafValues></_>
<_><internalNodes>0 -1 967 2.804621e-02</internalNodes><leafValues>-0.043239 0.222526</leafValues></_>
<_><internalNodes>0 -1 968 -2.235955e-03</internalNodes><leafValues>0.137363 -0.067558</leafValues></_>
<_><internalNodes>0 -1 969 8.931654e-03</internalNodes><leafValues>-0.063481 0.138907</leafValues></_>
<_><internalNodes>0 -1 970 5.732404e-03</internalNodes><leafValues>-0.048923 0.172452</leafValues></_>
<_><internalNodes>0 -1 971 -7.136448e-03</internalNodes><leafValues>0.103552 -0.085203</leafValues></_>
<_><internalNodes>0 -1 972 -1.188876e-02</internalNodes><leafValues>0.068870 -0.131155</leafValues></_>
<_><internalNodes>0 -1 973 1.795738e-02</internalNodes><leafValues>-0.045547 0.191279</leafValues></_>
<_><internalNodes>0 -1 974 -5.200724e-02</internalNodes><leafValues>-0.309544 0.028635</leafValues></_>
<_><internalNodes>0 -1 975 4.000856e-02</internalNodes><leafValues>0.023801 -0.356619</leafValues></_>
<_><internalNodes>0 -1 976 -3.493203e-03</internalNodes><leafValues>0.142058 -0.060958</leafValues></_>
<_><internalNodes>0 -1 977 -3.293498e-03</internalNodes><leafValues>0.199196 -0.042869</leafValues></_>
<_><internalNodes>0 -1 978 1.340510e-02</internalNodes><leafValues>0.042056 -0.196989</leafValues></_>
<_><internalNodes>0 -1 979 -2.634060e-02</internalNodes><leafValues>-0.200191 0.039601</leafValues></_>
<_><internalNodes>0 -1 980 3.874467e-03</internalNodes><leafValues>0.025947 -0.276428</leafValues></_>
<_><internalNodes>0 -1 981 1.196669e-03</internalNodes><leafValues>-0.081946 0.093490</leafValues></_>
<_><internalNodes>0 -1 982 9.862749e-02</internalNodes><leafValues>-0.053224 0.144708</leafValues></_>
<_><internalNodes>0 -1 983 -3.395288e-02</internalNodes><leafValues>0.362463 -0.020411</leafValues></_>
<_><internalNodes>0 -1 984 2.177821e-03</internalNodes><leafValues>-0.063562 0.121692</leafValues></_>
<_><internalNodes>0 -1 985 1.460315e-03</internalNodes><leafValues>-0.066968 0.137450</leafValues></_>
<_><internalNodes>0 -1 986 8.269380e-02</internalNodes><leafValues>0.021273 -0.363312</leafValues></_>
<_><internalNodes>0 -1 987 -3.353281e-03</internalNodes><leafValues>-0.279163 0.025884</leafValues></_>
<_><internalNodes>0 -1 988 -1.268835e-02</internalNodes><leafValues>0.113325 -0.058713</leafValues></_>
<_><internalNodes>0 -1 989 -4.342868e-03</internalNodes><leafValues>-0.338212 0.019957</leafValues></_>
<_><internalNodes>0 -1 990 4.246281e-03</internalNodes><leafValues>-0.036253 0.188516</leafValues></_>
<_><internalNodes>0 -1 991 -3.046884e-03</internalNodes><leafValues>0.125730 -0.053433</leafValues></_>
<_><internalNodes>0 -1 992 8.062648e-03</internalNodes><leafValues>0.022068 -0.302376</leafValues></_>
<_><internalNodes>0 -1 993 9.953341e-03</internalNodes><leafValues>0.016639 -0.382480</leafValues></_>
<_><internalNodes>0 -1 994 -6.210363e-03</internalNodes><leafValues>-0.296627 0.021391</leafValues></_>
<_><internalNodes>0 -1 995 9.345210e-02</internalNodes><leafValues>0.018209 -0.346330</leafValues></_>
<_><internalNodes>0 -1 996 2.363274e-03</internalNodes><leafValues>-0.067517 0.116195</leafValues></_>
<_><internalNodes>0 -1 997 2.261702e-03</internalNodes><leafValues>-0.078400 0.086016</leafValues></_>
<_><internalNodes>0 -1 998 -8.606596e-04</internalNodes><leafValues>0.075966 -0.086317</leafValues></_>
<_><internalNodes>0 -1 999 4.310162e-03</internalNodes><leafValues>-0.058155 0.121285</leafValues></_>
<_><internalNodes>0 -1 1000 -5.153968e-03</internalNodes><leafValues>0.178077 -0.036287</leafValues></_>
<_><internalNodes>0 -1 1001 -7.040799e-03</internalNodes><leafValues>0.127247 -0.051762</leafValues></_>
<_><internalNodes>0 -1 1002 -6.718798e-03</internalNodes><leafValues>0.142705 -0.042899</leafValues></_>
<_><internalNodes>0 -1 1003 1.505673e-02</internalNodes><leafValues>-0.047175 0.138808</leafValues></_>
<_><internalNodes>0 -1 1004 4.020648e-03</internalNodes><leafValues>-0.063853 0.117649</leafValues></_>
<_><internalNodes>0 -1 1005 2.046953e-02</internalNodes><leafValues>0.020905 -0.290618</leafValues></_>
<_><internalNodes>0 -1 1006 -1.192811e-02</internalNodes><leafValues>-0.175196 0.038349</leafValues></_>
<_><internalNodes>0 -1 1007 1.682674e-03</internalNodes><leafValues>-0.070724 0.090302</leafValues></_>
<_><internalNodes>0 -1 1008 4.503922e-03</internalNodes><leafValues>0.021760 -0.263410</leafValues></_>
<_><internalNodes>0 -1 1009 -4.788561e-03</internalNodes><leafValues>0.273900 -0.021675</leafValues></_>
<_><internalNodes>0 -1 1010 5.376415e-03</internalNodes><leafValues>0.020023 -0.309669</leafValues></_>
<_><internalNodes>0 -1 1011 3.495526e-03</internalNodes><leafValues>-0.050687 0.117886</leafValues></_>
<_><internalNodes>0 -1 1012 -2.169086e-03</internalNodes><leafValues>0.129698 -0.058076</leafValues></_>
<_><internalNodes>0 -1 1013 4.581714e-03</internalNodes><leafValues>-0.053840 0.111311</leafValues></_>
<_><internalNodes>0 -1 1014 -1.175911e-02</internalNodes><leafValues>-0.126661 0.047045</leafValues></_>
<_><internalNodes>0 -1 1015 -2.914800e-03</internalNodes><leafValues>0.140094 -0.042563</leafValues></_>
<_><internalNodes>0 -1 1016 -1.109601e-02</internalNodes><leafValues>-0.302230 0.018431</leafValues></_>
<_><internalNodes>0 -1 1017 3.112152e-02</internalNodes><leafValues>-0.048959 0.114134</leafValues></_>
<_><internalNodes>0 -1 1018 2.483504e-03</internalNodes><leafValues>-0.050998 0.117076</leafValues></_>
<_><internalNodes>0 -1 1019 2.450182e-02</internalNodes><leafValues>0.019203 -0.322926</leafValues></_>
<_><internalNodes>0 -1 1020 2.344958e-02</internalNodes><leafValues>-0.044190 0.131861</leafValues></_>
<_><internalNodes>0 -1 1021 3.691126e-02</internalNodes><leafValues>0.031181 -0.176840</leafValues></_>
<_><internalNodes>0 -1 1022 1.448275e-03</internalNodes><leafValues>-0.059758 0.093711</leafValues></_>
<_><internalNodes>0 -1 1023 -1.100816e-03</internalNodes><leafValues>0.114857 -0.048551</leafValues></_>
<_><internalNodes>0 -1 1024 -2.194708e-03</internalNodes><leafValues>0.095662 -0.055616</leafValues></_>
<_><internalNodes>0 -1 1025 7.062380e-02</internalNodes><leafValues>-0.048368 0.105339</leafValues></_>
<_><internalNodes>0 -1 1026 1.225428e-02</internalNodes><leafValues>-0.063508 0.101426</leafValues></_>
<_><internalNodes>0 -1 1027 1.611592e-03</internalNodes><leafValues>-0.059590 0.099930</leafValues></_>
<_><internalNodes>0 -1 1028 -3.051928e-03</internalNodes><leafValues>0.094620 -0.055775</leafValues></_>
<_><internalNodes>0 -1 1029 4.234449e-03</internalNodes><leafValues>0.027344 -0.188839</leafValues></_>
<_><internalNodes>0 -1 1030 6.632188e-03</internalNodes><leafValues>0.020610 -0.246783</leafValues></_>
<_><internalNodes>0 -1 1031 -3.870490e-02</internalNodes><leafValues>0.198221 -0.025642</leafValues></_>
<_><internalNodes>0 -1 1032 -3.724678e-03</internalNodes><leafValues>0.112539 -0.042106</leafValues></_>
<_><internalNodes>0 -1 1033 1.626288e-02</internalNodes><leafValues>-0.050966 0.125442</leafValues></_>
<_><internalNodes>0 -1 1034 -2.516484e-03</internalNodes><leafValues>0.098743 -0.051920</leafValues></_>
<_><internalNodes>0 -1 1035 9.241865e-04</internalNodes><leafValues>-0.054619 0.090824</leafValues></_>
<_><internalNodes>0 -1 1036 5.193145e-04</internalNodes><leafValues>-0.061024 0.078018</leafValues></_>
<_><internalNodes>0 -1 1037 3.083070e-02</internalNodes><leafValues>-0.035642 0.145927</leafValues></_>
<_><internalNodes>0 -1 1038 -1.437039e-02</internalNodes><leafValues>-0.275006 0.018818</leafValues></_>
<_><internalNodes>0 -1 1039 6.429092e-03</internalNodes><leafValues>-0.048643 0.105705</leafValues></_>
<_><internalNodes>0 -1 1040 2.554925e-03</internalNodes><leafValues>0.029535 -0.184437</leafValues></_>
<_><internalNodes>0 -1 1041 -9.378387e-03</internalNodes><leafValues>0.081376 -0.056991</leafValues></_>
<_><internalNodes>0 -1 1042 -5.155704e-03</internalNodes><leafValues>-0.265459 0.018951</leafValues></_>
<_><internalNodes>0 -1 1043 1.311464e-01</internalNodes><leafValues>0.016682 -0.271641</leafValues></_>
<_><internalNodes>0 -1 1044 -2.037747e-02</internalNodes><leafValues>-0.178229 0.023976</leafValues></_>
<_><internalNodes>0 -1 1045 -2.367450e-03</internalNodes><leafValues>0.097512 -0.044506</leafValues></_>
<_><internalNodes>0 -1 1046 2.067058e-02</internalNodes><leafValues>0.018678 -0.228352</leafValues></_>
<_><internalNodes>0 -1 1047 -5.130573e-03</internalNodes><leafValues>0.137802 -0.037199</leafValues></_>
<_><internalNodes>0 -1 1048 2.052651e-04</internalNodes><leafValues>-0.077335 0.067463</leafValues></_>
<_><internalNodes>0 -1 1049 2.826198e-02</internalNodes><leafValues>-0.025200 0.175663</leafValues></_>
<_><internalNodes>0 -1 1050 8.130835e-04</internalNodes><leafValues>-0.063973 0.072109</leafValues></_>
<_><internalNodes>0 -1 1051 -7.839075e-04</internalNodes><leafValues>0.057598 -0.075264</leafValues></_>
<_><internalNodes>0 -1 1052 4.024637e-03</internalNodes><leafValues>-0.043412 0.097902</leafValues></_>
<_><internalNodes>0 -1 1053 1.273827e-03</internalNodes><leafValues>-0.053375 0.082981</leafValues></_>
<_><internalNodes>0 -1 1054 8.907925e-03</internalNodes><leafValues>0.017370 -0.270184</leafValues></_>
<_><internalNodes>0 -1 1055 7.668973e-04</internalNodes><leafValues>-0.082715 0.054925</leafValues></_>
<_><internalNodes>0 -1 1056 1.762815e-02</internalNodes><leafValues>0.017975 -0.279740</leafValues></_>
<_><internalNodes>0 -1 1057 -6.889430e-02</internalNodes><leafValues>0.187436 -0.025469</leafValues></_>
<_><internalNodes>0 -1 1058 -1.244727e-01</internalNodes><leafValues>-0.263897 0.018923</leafValues></_>
<_><internalNodes>0 -1 1059 5.983375e-02</internalNodes><leafValues>-0.053839 0.084083</leafValues></_>
<_><internalNodes>0 -1 1060 8.380114e-02</internalNodes><leafValues>-0.018644 0.308174</leafValues></_>
<_><internalNodes>0 -1 1061 3.541196e-03</internalNodes><leafValues>-0.039996 0.126863</leafValues></_>
<_><internalNodes>0 -1 1062 -3.078084e-01</internalNodes><leafValues>0.260077 -0.020374</leafValues></_>
<_><internalNodes>0 -1 1063 -5.302711e-04</internalNodes><leafValues>0.087334 -0.062125</leafValues></_>
<_><internalNodes>0 -1 1064 1.150707e-03</internalNodes><leafValues>-0.101353 0.049233</leafValues></_>
<_><internalNodes>0 -1 1065 -3.549589e-04</internalNodes><leafValues>0.091336 -0.059870</leafValues></_>
<_><internalNodes>0 -1 1066 1.995495e-01</internalNodes><leafValues>0.015848 -0.284884</leafValues></_>
<_><internalNodes>0 -1 1067 4.149111e-03</internalNodes><leafValues>-0.046905 0.093981</leafValues></_>
<_><internalNodes>0 -1 1068 3.068255e-03</internalNodes><leafValues>-0.055288 0.080368</leafValues></_>
<_><internalNodes>0 -1 1069 7.935522e-03</internalNodes><leafValues>-0.038814 0.110407</leafValues></_>
<_><internalNodes>0 -1 1070 -1.235389e-02</internalNodes><leafValues>0.155772 -0.038602</leafValues></_>
<_><internalNodes>0 -1 1071 3.353249e-02</internalNodes><leafValues>0.017521 -0.234852</leafValues></_>
<_><internalNodes>0 -1 1072 -1.596279e-02</internalNodes><leafValues>-0.139338 0.029755</leafValues></_>
<_><internalNodes>0 -1 1073 2.914597e-02</internalNodes><leafValues>0.032284 -0.133619</leafValues></_>
<_><internalNodes>0 -1 1074 1.488434e-03</internalNodes><leafValues>-0.042365 0.112265</leafValues></_>
<_><internalNodes>0 -1 1075 7.857846e-03</internalNodes><leafValues>0.014423 -0.290420</leafValues></_>
<_><internalNodes>0 -1 1076 -4.297926e-03</internalNodes><leafValues>-0.272495 0.014075</leafValues></_>
<_><internalNodes>0 -1 1077 2.137718e-01</internalNodes><leafValues>0.016397 -0.231889</leafValues></_>
<_><internalNodes>0 -1 1078 -3.355984e-02</internalNodes><leafValues>0.177662 -0.023171</leafValues></_>
<_><internalNodes>0 -1 1079 8.515133e-02</internalNodes><leafValues>-0.040756 0.108407</leafValues></_>
<_><internalNodes>0 -1 1080 -2.011759e-02</internalNodes><leafValues>0.109786 -0.041490</leafValues></_>
<_><internalNodes>0 -1 1081 8.983324e-02</internalNodes><leafValues>-0.073676 0.062601</leafValues></_>
<_><internalNodes>0 -1 1082 -6.306956e-04</internalNodes><leafValues>0.077206 -0.057865</leafValues></_>
<_><internalNodes>0 -1 1083 -2.783722e-03</internalNodes><leafValues>0.092674 -0.048631</leafValues></_>
<_><internalNodes>0 -1 1084 2.291010e-03</internalNodes><leafValues>-0.048988 0.106325</leafValues></_>
<_><internalNodes>0 -1 1085 2.053336e-02</internalNodes><leafValues>0.017554 -0.249751</leafValues></_>
<_><internalNodes>0 -1 1086 3.889175e-03</internalNodes><leafValues>-0.043669 0.096566</leafValues></_>
<_><internalNodes>0 -1 1087 2.132369e-02</internalNodes><leafValues>0.016027 -0.296087</leafValues></_>
<_><internalNodes>0 -1 1088 -1.031799e-03</internalNodes><leafValues>0.055154 -0.075111</leafValues></_>
<_><internalNodes>0 -1 1089 9.518908e-03</internalNodes><leafValues>-0.048251 0.086730</leafValues></_>
<_><internalNodes>0 -1 1090 -7.135882e-03</internalNodes><leafValues>0.117111 -0.041548</leafValues></_>
<_><internalNodes>0 -1 1091 -1.803897e-02</internalNodes><leafValues>-0.129701 0.035958</leafValues></_>
<_><internalNodes>0 -1 1092 6.791023e-02</internalNodes><leafValues>-0.019200 0.215040</leafValues></_>
<_><internalNodes>0 -1 1093 6.559418e-03</internalNodes><leafValues>-0.052150 0.079157</leafValues></_>
<_><internalNodes>0 -1 1094 -9.897558e-03</internalNodes><leafValues>0.137967 -0.036082</leafValues></_>
<_><internalNodes>0 -1 1095 1.939675e-01</internalNodes><leafValues>-0.017305 0.261183</leafValues></_>
<_><internalNodes>0 -1 1096 3.626327e-02</internalNodes><leafValues>0.039935 -0.109153</leafValues></_>
<_><internalNodes>0 -1 1097 1.080823e-02</internalNodes><leafValues>0.032602 -0.128024</leafValues></_>
<_><internalNodes>0 -1 1098 -1.820160e-03</internalNodes><leafValues>0.077426 -0.053441</leafValues></_>
<_><internalNodes>0 -1 1099 2.793348e-02</internalNodes><leafValues>-0.034676 0.115486</leafValues></_>
<_><internalNodes>0 -1 1100 1.114579e-02</internalNodes><leafValues>-0.039903 0.120986</leafValues></_>
<_><internalNodes>0 -1 1101 -2.413525e-04</internalNodes><leafValues>0.073811 -0.054585</leafValues></_>
<_><internalNodes>0 -1 1102 1.388686e-03</internalNodes><leafValues>-0.060180 0.069086</leafValues></_>
<_><internalNodes>0 -1 1103 -1.344218e-02</internalNodes><leafValues>0.127698 -0.032201</leafValues></_>
<_><internalNodes>0 -1 1104 4.603283e-03</internalNodes><leafValues>0.019018 -0.219520</leafValues></_>
<_><internalNodes>0 -1 1105 4.958774e-03</internalNodes><leafValues>0.026087 -0.154345</leafValues></_>
<_><internalNodes>0 -1 1106 -6.803049e-03</internalNodes><leafValues>-0.207726 0.020347</leafValues></_>
<_><internalNodes>0 -1 1107 -1.822187e-03</internalNodes><leafValues>0.076014 -0.054210</leafValues></_>
<_><internalNodes>0 -1 1108 2.587305e-03</internalNodes><leafValues>-0.095555 0.047228</leafValues></_>
</weakClassifiers></_>
<_><stageThreshold>-1.008233e+00</stageThreshold><weakClassifiers>
<_><internalNodes>0 -1 1109 1.353359e-01</internalNodes><leafValues>-0.177769 0.196645</leafValues></_>
<_><internalNodes>0 -1 1110 6.038486e-02</internalNodes><leafValues>-0.186945 0.127814</leafValues></_>
<_><internalNodes>0 -1 1111 -1.648438e-02</internalNodes><leafValues>0.159040 -0.115738</leafValues></_>
<_><internalNodes>0 -1 1112 3.857689e-03</internalNodes><leafValues>-0.117830 0.131024</leafValues></_>
<_><internalNodes>0 -1 1113 -3.916575e-03</internalNodes><leafValues>0.102155 -0.142066</leafValues></_>
<_><internalNodes>0 -1 1114 -8.570685e-04</internalNodes><leafValues>0.106585 -0.125138</leafValues></_>
<_><internalNodes>0 -1 1115 -6.702599e-02</internalNodes><leafValues>0.222394 -0.047403</leafValues></_>
<_><internalNodes>0 -1 1116 2.172751e-03</internalNodes><leafValues>-0.078655 0.136584</leafValues></_>
<_><internalNodes>0 -1 1117 2.605639e-02</internalNodes><leafValues>-0.053540 0.201012</leafValues></_>
<_><internalNodes>0 -1 1118 -9.918354e-02</internalNodes><leafValues>0.167194 -0.058534</leafValues></_>
<_><internalNodes>0 -1 1119 3.274701e-02</internalNodes><leafValues>0.026746 -0.364176</leafValues></_>
<_><internalNodes>0 -1 1120 -4.598456e-02</internalNodes><leafValues>0.176106 -0.053613</leafValues></_>
<_><internalNodes>0 -1 1121 -3.481446e-02</internalNodes><leafValues>-0.217387 0.034683</leafValues></_>
<_><internalNodes>0 -1 1122 -5.096985e-03</internalNodes><leafValues>0.173136 -0.043010</leafValues></_>
<_><internalNodes>0 -1 1123 8.107691e-02</internalNodes><leafValues>0.025206 -0.319512</leafValues></_>
<_><internalNodes>0 -1 1124 -9.627415e-03</internalNodes><leafValues>0.100845 -0.072424</leafValues></_>
<_><internalNodes>0 -1 1125 2.196376e-02</internalNodes><leafValues>-0.069749 0.103479</leafValues></_>
<_><internalNodes>0 -1 1126 1.852559e-03</internalNodes><leafValues>-0.062206 0.114452</leafValues></_>
<_><internalNodes>0 -1 1127 7.879840e-03</internalNodes><leafValues>-0.055168 0.135282</leafValues></_>
<_><internalNodes>0 -1 1128 -7.086618e-03</internalNodes><leafValues>-0.319978 0.022434</leafValues></_>
<_><internalNodes>0 -1 1129 1.714350e-03</internalNodes><leafValues>-0.059869 0.123124</leafValues></_>
<_><internalNodes>0 -1 1130 -1.436075e-03</internalNodes><leafValues>0.108928 -0.058920</leafValues></_>
<_><internalNodes>0 -1 1131 9.401315e-02</internalNodes><leafValues>-0.061152 0.126908</leafValues></_>
<_><internalNodes>0 -1 1132 1.552467e-02</internalNodes><leafValues>-0.048293 0.148747</leafValues></_>
<_><internalNodes>0 -1 1133 -3.298475e-03</internalNodes><leafValues>0.131655 -0.049265</leafValues></_>
<_><internalNodes>0 -1 1134 -1.309071e-02</internalNodes><leafValues>0.181317 -0.036296</leafValues></_>
<_><internalNodes>0 -1 1135 -2.670540e-03</internalNodes><leafValues>0.067205 -0.097761</leafValues></_>
<_><internalNodes>0 -1 1136 1.832778e-01</internalNodes><leafValues>0.021292 -0.282772</leafValues></_>
<_><internalNodes>0 -1 1137 6.499098e-03</internalNodes><leafValues>-0.043128 0.131589</leafValues></_>
<_><internalNodes>0 -1 1138 4.636244e-03</internalNodes><leafValues>-0.051059 0.110561</leafValues></_>
<_><internalNodes>0 -1 1139 -1.527710e-03</internalNodes><leafValues>0.100979 -0.054750</leafValues></_>
<_><internalNodes>0 -1 1140 6.232442e-03</internalNodes><leafValues>0.016996 -0.329994</leafValues></_>
<_><internalNodes>0 -1 1141 1.535089e-03</internalNodes><leafValues>-0.121165 0.043621</leafValues></_>
<_><internalNodes>0 -1 1142 -1.100286e-01</internalNodes><leafValues>0.252993 -0.024834</leafValues></_>
<_><internalNodes>0 -1 1143 -2.935065e-04</internalNodes><leafValues>0.076768 -0.085164</leafValues></_>
<_><internalNodes>0 -1 1144 -6.720907e-03</internalNodes><leafValues>0.130727 -0.042824</leafValues></_>
<_><internalNodes>0 -1 1145 3.868015e-03</internalNodes><leafValues>-0.045728 0.125589</leafValues></_>
<_><internalNodes>0 -1 1146 -5.171789e-03</internalNodes><leafValues>-0.318223 0.017781</leafValues></_>
<_><internalNodes>0 -1 1147 1.471596e-03</internalNodes><leafValues>-0.064294 0.083480</leafValues></_>
<_><internalNodes>0 -1 1148 1.000000e-06</internalNodes><leafValues>-0.088770 0.058905</leafValues></_>
<_><internalNodes>0 -1 1149 4.244612e-04</internalNodes><leafValues>-0.119100 0.047465</leafValues></_>
<_><internalNodes>0 -1 1150 3.278004e-03</internalNodes><leafValues>-0.049509 0.107025</leafValues></_>
<_><internalNodes>0 -1 1151 8.680942e-03</internalNodes><leafValues>-0.053573 0.102114</leafValues></_>
<_><internalNodes>0 -1 1152 1.868196e-01</internalNodes><leafValues>0.026894 -0.197982</leafValues></_>
<_><internalNodes>0 -1 1153 5.925053e-03</internalNodes><leafValues>0.019961 -0.255031</leafValues></_>
<_><internalNodes>0 -1 1154 -1.537992e-03</internalNodes><leafValues>0.112855 -0.046982</leafValues></_>
<_><internalNodes>0 -1 1155 1.375420e-03</internalNodes><leafValues>-0.066211 0.102052</leafValues></_>
<_><internalNodes>0 -1 1156 -1.061407e-02</internalNodes><leafValues>-0.289819 0.017843</leafValues></_>
<_><internalNodes>0 -1 1157 -2.383525e-02</internalNodes><leafValues>0.112705 -0.044204</leafValues></_>
<_><internalNodes>0 -1 1158 2.719103e-02</internalNodes><leafValues>-0.034053 0.136581</leafValues></_>
<_><internalNodes>0 -1 1159 9.210812e-03</internalNodes><leafValues>0.017731 -0.292003</leafValues></_>
<_><internalNodes>0 -1 1160 -3.172620e-03</internalNodes><leafValues>0.105537 -0.045915</leafValues></_>
<_><internalNodes>0 -1 1161 3.028439e-03</internalNodes><leafValues>-0.051134 0.102491</leafValues></_>
<_><internalNodes>0 -1 1162 6.282763e-03</internalNodes><leafValues>-0.036096 0.133191</leafValues></_>
<_><internalNodes>0 -1 1163 -5.128442e-02</internalNodes><leafValues>-0.289587 0.018811</leafValues></_>
<_><internalNodes>0 -1 1164 -2.870531e-02</internalNodes><leafValues>-0.247853 0.018957</leafValues></_>
<_><internalNodes>0 -1 1165 -5.009084e-04</internalNodes><leafValues>0.050076 -0.107581</leafValues></_>
<_><internalNodes>0 -1 1166 1.163603e-02</internalNodes><leafValues>0.018700 -0.257706</leafValues></_>
<_><internalNodes>0 -1 1167 3.984006e-03</internalNodes><leafValues>-0.041999 0.116045</leafValues></_>
<_><internalNodes>0 -1 1168 1.638712e-03</internalNodes><leafValues>-0.058128 0.084419</leafValues></_>
<_><internalNodes>0 -1 1169 2.970995e-02</internalNodes><leafValues>0.015208 -0.306858</leafValues></_>
<_><internalNodes>0 -1 1170 2.512695e-03</internalNodes><leafValues>-0.048032 0.099231</leafValues></_>
<_><internalNodes>0 -1 1171 7.221804e-03</internalNodes><leafValues>0.021668 -0.227421</leafValues></_>
<_><internalNodes>0 -1 1172 7.669530e-03</internalNodes><leafValues>0.017393 -0.267703</leafValues></_>
<_><internalNodes>0 -1 1173 7.174955e-03</internalNodes><leafValues>0.016285 -0.273221</leafValues></_>
<_><internalNodes>0 -1 1174 1.689284e-02</internalNodes><leafValues>-0.037682 0.122683</leafValues></_>
<_><internalNodes>0 -1 1175 -4.962517e-03</internalNodes><leafValues>0.170155 -0.026089</leafValues></_>
<_><internalNodes>0 -1 1176 7.713211e-03</internalNodes><leafValues>-0.075599 0.068066</leafValues></_>
<_><internalNodes>0 -1 1177 1.095854e-02</internalNodes><leafValues>-0.068139 0.067065</leafValues></_>
<_><internalNodes>0 -1 1178 -7.229517e-02</internalNodes><leafValues>0.269789 -0.020468</leafValues></_>
<_><internalNodes>0 -1 1179 -3.703391e-03</internalNodes><leafValues>0.051273 -0.088537</leafValues></_>
<_><internalNodes>0 -1 1180 -7.015916e-03</internalNodes><leafValues>-0.247715 0.018201</leafValues></_>
<_><internalNodes>0 -1 1181 -3.697409e-04</internalNodes><leafValues>0.068966 -0.065004</leafValues></_>
<_><internalNodes>0 -1 1182 6.515370e-03</internalNodes><leafValues>0.018124 -0.234569</leafValues></_>
<_><internalNodes>0 -1 1183 9.837257e-03</internalNodes><leafValues>0.016544 -0.259887</leafValues></_>
<_><internalNodes>0 -1 1184 -7.075830e-03</internalNodes><leafValues>0.115692 -0.037061</leafValues></_>
<_><internalNodes>0 -1 1185 2.442786e-03</internalNodes><leafValues>-0.053390 0.078204</leafValues></_>
<_><internalNodes>0 -1 1186 4.480795e-03</internalNodes><leafValues>0.021592 -0.191196</leafValues></_>
<_><internalNodes>0 -1 1187 -1.148654e-03</internalNodes><leafValues>0.087691 -0.050199</leafValues></_>
<_><internalNodes>0 -1 1188 7.258372e-03</internalNodes><leafValues>0.018185 -0.279954</leafValues></_>
<_><internalNodes>0 -1 1189 5.605185e-03</internalNodes><leafValues>0.018995 -0.212973</leafValues></_>
<_><internalNodes>0 -1 1190 -3.346129e-03</internalNodes><leafValues>0.090426 -0.048176</leafValues></_>
<_><internalNodes>0 -1 1191 8.709745e-04</internalNodes><leafValues>-0.064888 0.092877</leafValues></_>
<_><internalNodes>0 -1 1192 -3.757908e-04</internalNodes><leafValues>0.081233 -0.054729</leafValues></_>
<_><internalNodes>0 -1 1193 -7.874524e-03</internalNodes><leafValues>0.111803 -0.043350</leafValues></_>
<_><internalNodes>0 -1 1194 8.092480e-03</internalNodes><leafValues>-0.046313 0.096958</leafValues></_>
<_><internalNodes>0 -1 1195 -3.313733e-03</internalNodes><leafValues>0.114433 -0.036404</leafValues></_>
<_><internalNodes>0 -1 1196 2.845319e-03</internalNodes><leafValues>-0.050257 0.100298</leafValues></_>
<_><internalNodes>0 -1 1197 1.016549e-02</internalNodes><leafValues>0.017971 -0.266958</leafValues></_>
<_><internalNodes>0 -1 1198 -2.221002e-04</internalNodes><leafValues>0.062118 -0.072466</leafValues></_>
<_><internalNodes>0 -1 1199 -6.509664e-03</internalNodes><leafValues>-0.273881 0.015616</leafValues></_>
<_><internalNodes>0 -1 1200 3.248618e-04</internalNodes><leafValues>-0.063446 0.066399</leafValues></_>
<_><internalNodes>0 -1 1201 7.177108e-03</internalNodes><leafValues>-0.051866 0.080308</leafValues></_>
<_><internalNodes>0 -1 1202 -4.009990e-03</internalNodes><leafValues>0.112591 -0.038430</leafValues></_>
<_><internalNodes>0 -1 1203 3.112200e-02</internalNodes><leafValues>-0.089805 0.049368</leafValues></_>
<_><internalNodes>0 -1 1204 -8.038890e-02</internalNodes><leafValues>-0.281859 0.015712</leafValues></_>
<_><internalNodes>0 -1 1205 1.204941e-01</internalNodes><leafValues>0.017339 -0.245127</leafValues></_>
<_><internalNodes>0 -1 1206 -2.363013e-03</internalNodes><leafValues>0.079459 -0.058208</leafValues></_>
<_><internalNodes>0 -1 1207 2.645232e-02</internalNodes><leafValues>-0.038805 0.117762</leafValues></_>
<_><internalNodes>0 -1 1208 8.651877e-03</internalNodes><leafValues>0.017207 -0.242457</leafValues></_>
<_><internalNodes>0 -1 1209 9.368712e-04</internalNodes><leafValues>-0.051650 0.086512</leafValues></_>
<_><internalNodes>0 -1 1210 -4.398471e-03</internalNodes><leafValues>0.109306 -0.037922</leafValues></_>
<_><internalNodes>0 -1 1211 6.534324e-04</internalNodes><leafValues>-0.050168 0.084933</leafValues></_>
<_><internalNodes>0 -1 1212 1.801771e-02</internalNodes><leafValues>0.016117 -0.254512</leafValues></_>
<_><internalNodes>0 -1 1213 3.339846e-02</internalNodes><leafValues>-0.056507 0.077617</leafValues></_>
<_><internalNodes>0 -1 1214 -3.278507e-03</internalNodes><leafValues>0.054493 -0.071215</leafValues></_>
<_><internalNodes>0 -1 1215 7.482599e-03</internalNodes><leafValues>0.017649 -0.221966</leafValues></_>
<_><internalNodes>0 -1 1216 -1.310213e-03</internalNodes><leafValues>0.101882 -0.040330</leafValues></_>
<_><internalNodes>0 -1 1217 8.252248e-02</internalNodes><leafValues>-0.041947 0.094607</leafValues></_>
<_><internalNodes>0 -1 1218 -1.300751e-02</internalNodes><leafValues>0.070183 -0.057718</leafValues></_>
<_><internalNodes>0 -1 1219 -8.460550e-03</internalNodes><leafValues>0.105215 -0.036394</leafValues></_>
<_><internalNodes>0 -1 1220 1.148607e-02</internalNodes><leafValues>-0.057594 0.076658</leafValues></_>
<_><internalNodes>0 -1 1221 -4.548825e-02</internalNodes><leafValues>0.071329 -0.062235</leafValues></_>
<_><internalNodes>0 -1 1222 5.634324e-03</internalNodes><leafValues>-0.042127 0.090296</leafValues></_>
<_><internalNodes>0 -1 1223 2.828537e-02</internalNodes><leafValues>0.014937 -0.278573</leafValues></_>
<_><internalNodes>0 -1 1224 7.847475e-03</internalNodes><leafValues>0.016305 -0.226330</leafValues></_>
<_><internalNodes>0 -1 1225 7.854333e-03</internalNodes><leafValues>0.017150 -0.224353</leafValues></_>
<_><internalNodes>0 -1 1226 -9.792080e-03</internalNodes><leafValues>-0.127617 0.029246</leafValues></_>
<_><internalNodes>0 -1 1227 2.732787e-02</internalNodes><leafValues>-0.031282 0.111279</leafValues></_>
<_><internalNodes>0 -1 1228 3.723504e-03</internalNodes><leafValues>-0.044588 0.096378</leafValues></_>
<_><internalNodes>0 -1 1229 -6.099789e-03</internalNodes><leafValues>-0.242417 0.014121</leafValues></_>
<_><internalNodes>0 -1 1230 -6.857908e-04</internalNodes><leafValues>0.083014 -0.043112</leafValues></_>
<_><internalNodes>0 -1 1231 1.904608e-04</internalNodes><leafValues>-0.075691 0.048212</leafValues></_>
<_><internalNodes>0 -1 1232 -3.308831e-03</internalNodes><leafValues>0.077023 -0.044721</leafValues></_>
<_><internalNodes>0 -1 1233 -3.698481e-03</internalNodes><leafValues>0.087426 -0.040974</leafValues></_>
<_><internalNodes>0 -1 1234 -8.559344e-03</internalNodes><leafValues>-0.211754 0.017133</leafValues></_>
<_><internalNodes>0 -1 1235 1.123617e-01</internalNodes><leafValues>-0.017795 0.209112</leafValues></_>
<_><internalNodes>0 -1 1236 -2.415913e-01</internalNodes><leafValues>0.206404 -0.016926</leafValues></_>
<_><internalNodes>0 -1 1237 -4.690407e-02</internalNodes><leafValues>0.099184 -0.035680</leafValues></_>
<_><internalNodes>0 -1 1238 9.461770e-03</internalNodes><leafValues>-0.047185 0.116126</leafValues></_>
<_><internalNodes>0 -1 1239 -6.745812e-03</internalNodes><leafValues>0.041198 -0.091841</leafValues></_>
<_><internalNodes>0 -1 1240 3.007102e-02</internalNodes><leafValues>0.015658 -0.264704</leafValues></_>
<_><internalNodes>0 -1 1241 2.286719e-03</internalNodes><leafValues>-0.036738 0.106698</leafValues></_>
<_><internalNodes>0 -1 1242 4.293264e-02</internalNodes><leafValues>-0.012935 0.275198</leafValues></_>
<_><internalNodes>0 -1 1243 4.907107e-02</internalNodes><leafValues>-0.016131 0.214650</leafValues></_>
<_><internalNodes>0 -1 1244 2.156244e-03</internalNodes><leafValues>-0.044595 0.077669</leafValues></_>
<_><internalNodes>0 -1 1245 -1.175207e-02</internalNodes><leafValues>-0.257355 0.014183</leafValues></_>
<_><internalNodes>0 -1 1246 3.111960e-03</internalNodes><leafValues>-0.043381 0.083421</leafValues></_>
<_><internalNodes>0 -1 1247 5.788179e-03</internalNodes><leafValues>-0.048257 0.079209</leafValues></_>
<_><internalNodes>0 -1 1248 -1.667049e-02</internalNodes><leafValues>0.146253 -0.029129</leafValues></_>
<_><internalNodes>0 -1 1249 6.123079e-03</internalNodes><leafValues>0.013792 -0.286524</leafValues></_>
<_><internalNodes>0 -1 1250 -3.823070e-03</internalNodes><leafValues>-0.111067 0.031845</leafValues></_>
<_><internalNodes>0 -1 1251 3.757916e-02</internalNodes><leafValues>0.018200 -0.221055</leafValues></_>
<_><internalNodes>0 -1 1252 2.854364e-03</internalNodes><leafValues>-0.036619 0.102051</leafValues></_>
<_><internalNodes>0 -1 1253 2.532469e-03</internalNodes><leafValues>-0.046225 0.077713</leafValues></_>
<_><internalNodes>0 -1 1254 3.020008e-02</internalNodes><leafValues>-0.042190 0.087575</leafValues></_>
<_><internalNodes>0 -1 1255 2.733773e-02</internalNodes><leafValues>-0.031790 0.108573</leafValues></_>
<_><internalNodes>0 -1 1256 -2.554110e-02</internalNodes><leafValues>-0.254389 0.013273</leafValues></_>
<_><internalNodes>0 -1 1257 -8.970036e-04</internalNodes><leafValues>0.079460 -0.039953</leafValues></_>
<_><internalNodes>0 -1 1258 -9.453134e-05</internalNodes><leafValues>0.039249 -0.093954</leafValues></_>
</weakClassifiers></_>
<_><stageThreshold>-9.751551e-01</stageThreshold><weakClassifiers>
<_><internalNodes>0 -1 1259 6.382175e-02</internalNodes><leafValues>-0.218614 0.136022</leafValues></_>
<_><internalNodes>0 -1 1260 -1.444711e-02</internalNodes><leafValues>0.168715 -0.116136</leafValues></_>
<_><internalNodes>0 -1 1261 2.611621e-02</internalNodes><leafValues>-0.101452 0.166374</leafValues></_>
<_><internalNodes>0 -1 1262 -4.320784e-03</internalNodes><leafValues>0.176429 -0.087652</leafValues></_>
<_><internalNodes>0 -1 1263 -6.682231e-03</internalNodes><leafValues>-0.240376 0.060429</leafValues></_>
<_><internalNodes>0 -1 1264 -7.510318e-04</internalNodes><leafValues>0.113135 -0.107461</leafValues></_>
<_><internalNodes>0 -1 1265 -6.430097e-02</internalNodes><leafValues>0.139808 -0.082155</leafValues></_>
<_><internalNodes>0 -1 1266 -1.328303e-03</internalNodes><leafValues>0.094361 -0.113179</leafValues></_>
<_><internalNodes>0 -1 1267 -1.317410e-02</internalNodes><leafValues>0.373573 -0.026513</leafValues></_>
<_><internalNodes>0 -1 1268 -2.788590e-05</internalNodes><leafValues>0.088762 -0.103443</leafValues></_>
<_><internalNodes>0 -1 1269 -1.806859e-02</internalNodes><leafValues>0.128700 -0.070383</leafValues></_>
<_><internalNodes>0 -1 1270 -6.968222e-02</internalNodes><leafValues>-0.212435 0.040496</leafValues></_>
<_><internalNodes>0 -1 1271 2.169476e-04</internalNodes><leafValues>-0.098452 0.095940</leafValues></_>
<_><internalNodes>0 -1 1272 1.914890e-03</internalNodes><leafValues>-0.081656 0.091442</leafValues></_>
<_><internalNodes>0 -1 1273 4.575895e-03</internalNodes><leafValues>-0.048405 0.148285</leafValues></_>
<_><internalNodes>0 -1 1274 -3.669961e-03</internalNodes><leafValues>0.120701 -0.066533</leafValues></_>
<_><internalNodes>0 -1 1275 2.075901e-01</internalNodes><leafValues>-0.042291 0.174818</leafValues></_>
<_><internalNodes>0 -1 1276 2.727287e-03</internalNodes><leafValues>-0.051920 0.153578</leafValues></_>
<_><internalNodes>0 -1 1277 6.169201e-03</internalNodes><leafValues>-0.070213 0.115603</leafValues></_>
<_><internalNodes>0 -1 1278 -2.559142e-02</internalNodes><leafValues>0.214862 -0.033859</leafValues></_>
<_><internalNodes>0 -1 1279 -4.689722e-03</internalNodes><leafValues>0.099750 -0.069851</leafValues></_>
<_><internalNodes>0 -1 1280 6.577224e-02</internalNodes><leafValues>-0.058965 0.128569</leafValues></_>
<_><internalNodes>0 -1 1281 1.123415e-04</internalNodes><leafValues>-0.090042 0.078682</leafValues></_>
<_><internalNodes>0 -1 1282 1.522902e-02</internalNodes><leafValues>0.024526 -0.273364</leafValues></_>
<_><internalNodes>0 -1 1283 2.426492e-03</internalNodes><leafValues>-0.050371 0.132521</leafValues></_>
<_><internalNodes>0 -1 1284 -6.642772e-04</internalNodes><leafValues>0.114230 -0.060339</leafValues></_>
<_><internalNodes>0 -1 1285 -6.520743e-03</internalNodes><leafValues>0.142353 -0.046601</leafValues></_>
<_><internalNodes>0 -1 1286 5.575345e-03</internalNodes><leafValues>0.018119 -0.368588</leafValues></_>
<_><internalNodes>0 -1 1287 -4.018016e-02</internalNodes><leafValues>0.178657 -0.036643</leafValues></_>
<_><internalNodes>0 -1 1288 -3.312387e-02</internalNodes><leafValues>-0.218250 0.029771</leafValues></_>
<_><internalNodes>0 -1 1289 2.537565e-03</internalNodes><leafValues>-0.061716 0.100692</leafValues></_>
<_><internalNodes>0 -1 1290 -1.372388e-03</internalNodes><leafValues>0.075625 -0.074965</leafValues></_>
<_><internalNodes>0 -1 1291 3.930725e-02</internalNodes><leafValues>0.023007 -0.237377</leafValues></_>
<_><internalNodes>0 -1 1292 -5.321740e-03</internalNodes><leafValues>0.094535 -0.057407</leafValues></_>
<_><internalNodes>0 -1 1293 1.139681e-02</internalNodes><leafValues>-0.112739 0.047740</leafValues></_>
<_><internalNodes>0 -1 1294 -2.406747e-01</internalNodes><leafValues>0.289581 -0.023984</leafValues></_>
<_><internalNodes>0 -1 1295 2.402531e-03</internalNodes><leafValues>-0.054524 0.098468</leafValues></_>
<_><internalNodes>0 -1 1296 1.039406e-01</internalNodes><leafValues>0.020085 -0.266588</leafValues></_>
<_><internalNodes>0 -1 1297 1.201140e-03</internalNodes><leafValues>-0.142425 0.038465</leafValues></_>
<_><internalNodes>0 -1 1298 1.760913e-03</internalNodes><leafValues>-0.070895 0.072648</leafValues></_>
<_><internalNodes>0 -1 1299 2.490209e-03</internalNodes><leafValues>-0.062446 0.085074</leafValues></_>
<_><internalNodes>0 -1 1300 -9.083999e-03</internalNodes><leafValues>-0.283499 0.017772</leafValues></_>
<_><internalNodes>0 -1 1301 -8.900395e-03</internalNodes><leafValues>0.129309 -0.038966</leafValues></_>
<_><internalNodes>0 -1 1302 -4.699542e-03</internalNodes><leafValues>-0.283973 0.017844</leafValues></_>
<_><internalNodes>0 -1 1303 4.225049e-02</internalNodes><leafValues>0.018817 -0.254819</leafValues></_>
<_><internalNodes>0 -1 1304 1.089768e-03</internalNodes><leafValues>-0.072724 0.072244</leafValues></_>
<_><internalNodes>0 -1 1305 5.639953e-03</internalNodes><leafValues>-0.041746 0.117479</leafValues></_>
<_><internalNodes>0 -1 1306 -1.640691e-03</internalNodes><leafValues>0.106227 -0.049115</leafValues></_>
<_><internalNodes>0 -1 1307 5.193220e-04</internalNodes><leafValues>-0.076775 0.060272</leafValues></_>
<_><internalNodes>0 -1 1308 1.557575e-03</internalNodes><leafValues>-0.044068 0.103498</leafValues></_>
<_><internalNodes>0 -1 1309 8.380280e-02</internalNodes><leafValues>-0.040259 0.119658</leafValues></_>
<_><internalNodes>0 -1 1310 -2.864940e-03</internalNodes><leafValues>0.116897 -0.043125</leafValues></_>
<_><internalNodes>0 -1 1311 2.328171e-02</internalNodes><leafValues>-0.033074 0.141314</leafValues></_>
<_><internalNodes>0 -1 1312 -6.792380e-04</internalNodes><leafValues>0.081193 -0.067590</leafValues></_>
<_><internalNodes>0 -1 1313 1.560652e-02</internalNodes><leafValues>-0.031418 0.146775</leafValues></_>
<_><internalNodes>0 -1 1314 -3.524853e-04</internalNodes><leafValues>0.055165 -0.078876</leafValues></_>
<_><internalNodes>0 -1 1315 2.297811e-02</internalNodes><leafValues>0.043962 -0.109270</leafValues></_>
<_><internalNodes>0 -1 1316 -2.451144e-02</internalNodes><leafValues>-0.232362 0.019823</leafValues></_>
<_><internalNodes>0 -1 1317 2.159248e-02</internalNodes><leafValues>-0.037318 0.114172</leafValues></_>
<_><internalNodes>0 -1 1318 -5.989940e-02</internalNodes><leafValues>0.185997 -0.023080</leafValues></_>
<_><internalNodes>0 -1 1319 1.137430e-01</internalNodes><leafValues>-0.019900 0.242997</leafValues></_>
<_><internalNodes>0 -1 1320 -3.015531e-03</internalNodes><leafValues>0.035738 -0.132520</leafValues></_>
<_><internalNodes>0 -1 1321 2.114439e-03</internalNodes><leafValues>-0.049317 0.103939</leafValues></_>
<_><internalNodes>0 -1 1322 8.435743e-03</internalNodes><leafValues>0.017147 -0.254253</leafValues></_>
<_><internalNodes>0 -1 1323 -9.201600e-04</internalNodes><leafValues>0.110406 -0.038581</leafValues></_>
<_><internalNodes>0 -1 1324 -1.135959e-03</internalNodes><leafValues>0.044666 -0.096076</leafValues></_>
<_><internalNodes>0 -1 1325 1.289432e-02</internalNodes><leafValues>-0.044338 0.098136</leafValues></_>
<_><internalNodes>0 -1 1326 -6.406090e-02</internalNodes><leafValues>0.199200 -0.022143</leafValues></_>
<_><internalNodes>0 -1 1327 9.243356e-03</internalNodes><leafValues>-0.094461 0.065039</leafValues></_>
<_><internalNodes>0 -1 1328 8.176078e-02</internalNodes><leafValues>-0.028200 0.154383</leafValues></_>
<_><internalNodes>0 -1 1329 -3.436102e-03</internalNodes><leafValues>0.086247 -0.064086</leafValues></_>
<_><internalNodes>0 -1 1330 6.885210e-03</internalNodes><leafValues>0.016126 -0.266146</leafValues></_>
<_><internalNodes>0 -1 1331 -9.709133e-04</internalNodes><leafValues>0.096460 -0.045246</leafValues></_>
<_><internalNodes>0 -1 1332 6.047289e-03</internalNodes><leafValues>0.017340 -0.249259</leafValues></_>
<_><internalNodes>0 -1 1333 -7.502335e-03</internalNodes><leafValues>0.155932 -0.028482</leafValues></_>
<_><internalNodes>0 -1 1334 5.650104e-03</internalNodes><leafValues>0.017365 -0.238253</leafValues></_>
<_><internalNodes>0 -1 1335 1.905234e-03</internalNodes><leafValues>-0.046940 0.080688</leafValues></_>
<_><internalNodes>0 -1 1336 -4.553451e-03</internalNodes><leafValues>0.089108 -0.062281</leafValues></_>
<_><internalNodes>0 -1 1337 1.413159e-02</internalNodes><leafValues>-0.054663 0.080312</leafValues></_>
<_><internalNodes>0 -1 1338 1.038151e-03</internalNodes><leafValues>-0.042236 0.100132</leafValues></_>
<_><internalNodes>0 -1 1339 -1.816384e-02</internalNodes><leafValues>-0.174685 0.024233</leafValues></_>
<_><internalNodes>0 -1 1340 9.203197e-04</internalNodes><leafValues>-0.069123 0.061731</leafValues></_>
<_><internalNodes>0 -1 1341 -3.640285e-03</internalNodes><leafValues>0.086443 -0.046785</leafValues></_>
<_><internalNodes>0 -1 1342 3.754182e-02</internalNodes><leafValues>-0.032651 0.129176</leafValues></_>
<_><internalNodes>0 -1 1343 1.056756e-02</internalNodes><leafValues>-0.048195 0.087847</leafValues></_>
<_><internalNodes>0 -1 1344 -1.938245e-03</internalNodes><leafValues>0.061323 -0.071315</leafValues></_>
<_><internalNodes>0 -1 1345 -1.516704e-02</internalNodes><leafValues>-0.283395 0.014321</leafValues></_>
<_><internalNodes>0 -1 1346 -3.786845e-03</internalNodes><leafValues>0.098523 -0.041537</leafValues></_>
<_><internalNodes>0 -1 1347 -3.424718e-04</internalNodes><leafValues>0.086001 -0.049978</leafValues></_>
<_><internalNodes>0 -1 1348 5.560361e-02</internalNodes><leafValues>-0.060926 0.067956</leafValues></_>
<_><internalNodes>0 -1 1349 6.416826e-02</internalNodes><leafValues>-0.018874 0.269931</leafValues></_>
<_><internalNodes>0 -1 1350 1.664040e-02</internalNodes><leafValues>-0.038597 0.116225</leafValues></_>
<_><internalNodes>0 -1 1351 1.537918e-02</internalNodes><leafValues>-0.030981 0.119736</leafValues></_>
<_><internalNodes>0 -1 1352 5.387594e-02</internalNodes><leafValues>0.019127 -0.220529</leafValues></_>
<_><internalNodes>0 -1 1353 2.481101e-01</internalNodes><leafValues>0.012959 -0.302359</leafValues></_>
<_><internalNodes>0 -1 1354 -2.031607e-01</internalNodes><leafValues>0.281031 -0.015329</leafValues></_>
<_><internalNodes>0 -1 1355 2.247708e-03</internalNodes><leafValues>-0.059340 0.067903</leafValues></_>
<_><internalNodes>0 -1 1356 -2.971547e-03</internalNodes><leafValues>0.177721 -0.030014</leafValues></_>
<_><internalNodes>0 -1 1357 5.484663e-02</internalNodes><leafValues>-0.045767 0.082441</leafValues></_>
<_><internalNodes>0 -1 1358 2.038305e-02</internalNodes><leafValues>-0.033299 0.112576</leafValues></_>
<_><internalNodes>0 -1 1359 2.237673e-02</internalNodes><leafValues>-0.028547 0.147403</leafValues></_>
<_><internalNodes>0 -1 1360 -4.258907e-03</internalNodes><leafValues>0.088678 -0.043272</leafValues></_>
<_><internalNodes>0 -1 1361 6.049739e-03</internalNodes><leafValues>0.017948 -0.212180</leafValues></_>
<_><internalNodes>0 -1 1362 -3.117053e-03</internalNodes><leafValues>0.110080 -0.034943</leafValues></_>
<_><internalNodes>0 -1 1363 9.742246e-04</internalNodes><leafValues>-0.053350 0.074056</leafValues></_>
<_><internalNodes>0 -1 1364 -8.427097e-03</internalNodes><leafValues>-0.253426 0.016684</leafValues></_>
<_><internalNodes>0 -1 1365 -3.986878e-02</internalNodes><leafValues>-0.156144 0.023437</leafValues></_>
<_><internalNodes>0 -1 1366 4.080908e-03</internalNodes><leafValues>-0.100814 0.039463</leafValues></_>
<_><internalNodes>0 -1 1367 -1.322835e-02</internalNodes><leafValues>0.267727 -0.017931</leafValues></_>
<_><internalNodes>0 -1 1368 3.028670e-03</internalNodes><leafValues>-0.043286 0.083517</leafValues></_>
<_><internalNodes>0 -1 1369 -1.398890e-03</internalNodes><leafValues>0.090291 -0.044217</leafValues></_>
<_><internalNodes>0 -1 1370 6.743470e-02</internalNodes><leafValues>0.023178 -0.159847</leafValues></_>
<_><internalNodes>0 -1 1371 1.430684e-03</internalNodes><leafValues>-0.082006 0.046776</leafValues></_>
<_><internalNodes>0 -1 1372 1.014901e-06</internalNodes><leafValues>-0.054478 0.076030</leafValues></_>
<_><internalNodes>0 -1 1373 1.831670e-02</internalNodes><leafValues>-0.037121 0.103169</leafValues></_>
<_><internalNodes>0 -1 1374 -3.217311e-02</internalNodes><leafValues>-0.288570 0.013528</leafValues></_>
<_><internalNodes>0 -1 1375 3.925519e-03</internalNodes><leafValues>-0.040445 0.095148</leafValues></_>
<_><internalNodes>0 -1 1376 -4.606797e-03</internalNodes><leafValues>-0.114391 0.033750</leafValues></_>
<_><internalNodes>0 -1 1377 -1.989376e-02</internalNodes><leafValues>0.195057 -0.019521</leafValues></_>
<_><internalNodes>0 -1 1378 5.025121e-02</internalNodes><leafValues>0.016354 -0.227377</leafValues></_>
<_><internalNodes>0 -1 1379 -2.029966e-02</internalNodes><leafValues>0.069055 -0.052526</leafValues></_>
<_><internalNodes>0 -1 1380 9.372825e-03</internalNodes><leafValues>0.025569 -0.151186</leafValues></_>
<_><internalNodes>0 -1 1381 4.650147e-04</internalNodes><leafValues>-0.054148 0.065147</leafValues></_>
<_><internalNodes>0 -1 1382 6.544785e-03</internalNodes><leafValues>0.015853 -0.234344</leafValues></_>
<_><internalNodes>0 -1 1383 -3.340377e-03</internalNodes><leafValues>0.080755 -0.043615</leafValues></_>
<_><internalNodes>0 -1 1384 -1.574226e-01</internalNodes><leafValues>-0.274630 0.013792</leafValues></_>
<_><internalNodes>0 -1 1385 8.716242e-03</internalNodes><leafValues>0.010550 -0.319167</leafValues></_>
<_><internalNodes>0 -1 1386 8.060785e-03</internalNodes><leafValues>-0.024096 0.137063</leafValues></_>
<_><internalNodes>0 -1 1387 -1.469646e-02</internalNodes><leafValues>-0.221715 0.019032</leafValues></_>
<_><internalNodes>0 -1 1388 4.187243e-03</internalNodes><leafValues>-0.034975 0.098246</leafValues></_>
<_><internalNodes>0 -1 1389 -2.241659e-02</internalNodes><leafValues>0.168054 -0.019353</leafValues></_>
<_><internalNodes>0 -1 1390 2.284052e-02</internalNodes><leafValues>-0.033813 0.104087</leafValues></_>
<_><internalNodes>0 -1 1391 8.283423e-04</internalNodes><leafValues>-0.035831 0.098638</leafValues></_>
<_><internalNodes>0 -1 1392 5.959676e-03</internalNodes><leafValues>-0.032445 0.120695</leafValues></_>
<_><internalNodes>0 -1 1393 5.705246e-03</internalNodes><leafValues>-0.045654 0.074628</leafValues></_>
<_><internalNodes>0 -1 1394 4.533745e-02</internalNodes><leafValues>0.024698 -0.162016</leafValues></_>
<_><internalNodes>0 -1 1395 4.054676e-02</internalNodes><leafValues>-0.018680 0.191472</leafValues></_>
<_><internalNodes>0 -1 1396 9.339722e-03</internalNodes><leafValues>-0.034155 0.095930</leafValues></_>
<_><internalNodes>0 -1 1397 -5.339725e-03</internalNodes><leafValues>0.079176 -0.043380</leafValues></_>
<_><internalNodes>0 -1 1398 2.544259e-02</internalNodes><leafValues>0.015166 -0.239285</leafValues></_>
<_><internalNodes>0 -1 1399 1.439528e-03</internalNodes><leafValues>-0.032243 0.106929</leafValues></_>
<_><internalNodes>0 -1 1400 -2.285431e-02</internalNodes><leafValues>-0.303688 0.012432</leafValues></_>
<_><internalNodes>0 -1 1401 6.108017e-03</internalNodes><leafValues>0.015452 -0.209980</leafValues></_>
<_><internalNodes>0 -1 1402 5.929039e-04</internalNodes><leafValues>-0.053266 0.070117</leafValues></_>
<_><internalNodes>0 -1 1403 -6.282417e-02</internalNodes><leafValues>-0.207091 0.015354</leafValues></_>
<_><internalNodes>0 -1 1404 3.826533e-02</internalNodes><leafValues>0.012898 -0.259959</leafValues></_>
<_><internalNodes>0 -1 1405 -5.805014e-03</internalNodes><leafValues>0.077685 -0.041776</leafValues></_>
<_><internalNodes>0 -1 1406 1.646803e-03</internalNodes><leafValues>-0.050439 0.083527</leafValues></_>
<_><internalNodes>0 -1 1407 5.351530e-02</internalNodes><leafValues>-0.038040 0.094479</leafValues></_>
<_><internalNodes>0 -1 1408 -8.809270e-03</internalNodes><leafValues>0.111034 -0.033036</leafValues></_>
</weakClassifiers></_>
<_><stageThreshold>-8.974311e-01</stageThreshold><weakClassifiers>
<_><internalNodes>0 -1 1409 5.340216e-02</internalNodes><leafValues>-0.279980 0.115066</leafValues></_>
<_><internalNodes>0 -1 1410 -3.565436e-03</internalNodes><leafValues>0.107754 -0.161768</leafValues></_>
<_><internalNodes>0 -1 1411 1.812756e-02</internalNodes><leafValues>-0.108359 0.142058</leafValues></_>
<_><internalNodes>0 -1 1412 -2.075045e-04</internalNodes><leafValues>0.111478 -0.135268</leafValues></_>
<_><internalNodes>0 -1 1413 -2.152307e-03</internalNodes><leafValues>0.133318 -0.086155</leafValues></_>
<_><internalNodes>0 -1 1414 2.430950e-02</internalNodes><leafValues>-0.067687 0.159194</leafValues></_>
<_><internalNodes>0 -1 1415 5.592014e-02</internalNodes><leafValues>0.042375 -0.243477</leafValues></_>
<_><internalNodes>0 -1 1416 2.594947e-02</internalNodes><leafValues>0.039426 -0.250681</leafValues></_>
<_><internalNodes>0 -1 1417 3.623621e-02</internalNodes><leafValues>-0.036953 0.273744</leafValues></_>
<_><internalNodes>0 -1 1418 -9.701239e-05</internalNodes><leafValues>0.095304 -0.105178</leafValues></_>
<_><internalNodes>0 -1 1419 -8.120861e-02</internalNodes><leafValues>0.144861 -0.071092</leafValues></_>
<_><internalNodes>0 -1 1420 5.736908e-02</internalNodes><leafValues>0.027731 -0.336188</leafValues></_>
<_><internalNodes>0 -1 1421 8.864693e-02</internalNodes><leafValues>-0.056729 0.169795</leafValues></_>
<_><internalNodes>0 -1 1422 -3.885932e-02</internalNodes><leafValues>0.431910 -0.021460</leafValues></_>
<_><internalNodes>0 -1 1423 -3.969921e-03</internalNodes><leafValues>0.062183 -0.167344</leafValues></_>
<_><internalNodes>0 -1 1424 1.436950e-03</internalNodes><leafValues>-0.076881 0.128801</leafValues></_>
<_><internalNodes>0 -1 1425 1.463549e-03</internalNodes><leafValues>-0.056843 0.125830</leafValues></_>
<_><internalNodes>0 -1 1426 1.464476e-02</internalNodes><leafValues>-0.046769 0.147954</leafValues></_>
<_><internalNodes>0 -1 1427 -1.504584e-03</internalNodes><leafValues>0.094008 -0.073278</leafValues></_>
<_><internalNodes>0 -1 1428 -1.531468e-02</internalNodes><leafValues>-0.223907 0.030298</leafValues></_>
<_><internalNodes>0 -1 1429 2.001706e-02</internalNodes><leafValues>-0.067718 0.091074</leafValues></_>
<_><internalNodes>0 -1 1430 -3.402750e-02</internalNodes><leafValues>0.200929 -0.032325</leafValues></_>
<_><internalNodes>0 -1 1431 -8.050581e-03</internalNodes><leafValues>0.137234 -0.052815</leafValues></_>
<_><internalNodes>0 -1 1432 5.539290e-04</internalNodes><leafValues>-0.093491 0.072043</leafValues></_>
<_><internalNodes>0 -1 1433 3.006475e-03</internalNodes><leafValues>-0.053427 0.116474</leafValues></_>
<_><internalNodes>0 -1 1434 1.589558e-02</internalNodes><leafValues>0.020540 -0.284420</leafValues></_>
<_><internalNodes>0 -1 1435 1.142820e-03</internalNodes><leafValues>-0.066901 0.085765</leafValues></_>
<_><internalNodes>0 -1 1436 4.460716e-03</internalNodes><leafValues>-0.050803 0.119267</leafValues></_>
<_><internalNodes>0 -1 1437 -1.300676e-03</internalNodes><leafValues>0.105062 -0.061849</leafValues></_>
<_><internalNodes>0 -1 1438 3.393851e-03</internalNodes><leafValues>-0.062138 0.118529</leafValues></_>
<_><internalNodes>0 -1 1439 -2.599763e-02</internalNodes><leafValues>-0.299666 0.021516</leafValues></_>
<_><internalNodes>0 -1 1440 1.470946e-02</internalNodes><leafValues>-0.064484 0.110788</leafValues></_>
<_><internalNodes>0 -1 1441 1.405686e-02</internalNodes><leafValues>-0.062745 0.101205</leafValues></_>
<_><internalNodes>0 -1 1442 -2.763772e-02</internalNodes><leafValues>-0.208540 0.029822</leafValues></_>
<_><internalNodes>0 -1 1443 -1.511686e-03</internalNodes><leafValues>0.085338 -0.070740</leafValues></_>
<_><internalNodes>0 -1 1444 -1.375601e-02</internalNodes><leafValues>0.224624 -0.025568</leafValues></_>
<_><internalNodes>0 -1 1445 3.326284e-03</internalNodes><leafValues>-0.041290 0.136673</leafValues></_>
<_><internalNodes>0 -1 1446 4.689501e-03</internalNodes><leafValues>0.021643 -0.263855</leafValues></_>
<_><internalNodes>0 -1 1447 5.254074e-03</internalNodes><leafValues>0.018014 -0.287984</leafValues></_>
<_><internalNodes>0 -1 1448 4.383491e-04</internalNodes><leafValues>-0.051027 0.104205</leafValues></_>
<_><internalNodes>0 -1 1449 -6.643462e-04</internalNodes><leafValues>0.106386 -0.048977</leafValues></_>
<_><internalNodes>0 -1 1450 2.127701e-01</internalNodes><leafValues>-0.029609 0.171256</leafValues></_>
<_><internalNodes>0 -1 1451 -1.022717e-03</internalNodes><leafValues>0.120492 -0.050587</leafValues></_>
<_><internalNodes>0 -1 1452 -7.779880e-04</internalNodes><leafValues>0.092342 -0.063406</leafValues></_>
<_><internalNodes>0 -1 1453 3.419580e-03</internalNodes><leafValues>-0.054945 0.097062</leafValues></_>
<_><internalNodes>0 -1 1454 8.087413e-03</internalNodes><leafValues>0.016567 -0.319274</leafValues></_>
<_><internalNodes>0 -1 1455 -1.372321e-03</internalNodes><leafValues>0.102027 -0.049157</leafValues></_>
<_><internalNodes>0 -1 1456 1.171784e-03</internalNodes><leafValues>-0.071901 0.092858</leafValues></_>
<_><internalNodes>0 -1 1457 1.322867e-03</internalNodes><leafValues>-0.112492 0.042323</leafValues></_>
<_><internalNodes>0 -1 1458 -3.413035e-03</internalNodes><leafValues>0.074574 -0.069171</leafValues></_>
<_><internalNodes>0 -1 1459 1.916595e-01</internalNodes><leafValues>0.016540 -0.292084</leafValues></_>
<_><internalNodes>0 -1 1460 2.117165e-02</internalNodes><leafValues>0.027132 -0.171271</leafValues></_>
<_><internalNodes>0 -1 1461 2.407597e-03</internalNodes><leafValues>-0.051293 0.091091</leafValues></_>
<_><internalNodes>0 -1 1462 -6.670071e-03</internalNodes><leafValues>-0.246312 0.018613</leafValues></_>
<_><internalNodes>0 -1 1463 -3.979938e-05</internalNodes><leafValues>0.070011 -0.066105</leafValues></_>
<_><internalNodes>0 -1 1464 -1.364861e-02</internalNodes><leafValues>0.060628 -0.080922</leafValues></_>
<_><internalNodes>0 -1 1465 2.895223e-03</internalNodes><leafValues>-0.054560 0.109275</leafValues></_>
<_><internalNodes>0 -1 1466 1.339592e-02</internalNodes><leafValues>-0.059295 0.083370</leafValues></_>
<_><internalNodes>0 -1 1467 -1.968716e-02</internalNodes><leafValues>-0.279783 0.017180</leafValues></_>
<_><internalNodes>0 -1 1468 7.754633e-03</internalNodes><leafValues>0.018991 -0.236907</leafValues></_>
<_><internalNodes>0 -1 1469 5.093680e-03</internalNodes><leafValues>-0.039774 0.116406</leafValues></_>
<_><internalNodes>0 -1 1470 -2.359620e-03</internalNodes><leafValues>0.094541 -0.048219</leafValues></_>
<_><internalNodes>0 -1 1471 2.268821e-02</internalNodes><leafValues>0.017059 -0.260506</leafValues></_>
<_><internalNodes>0 -1 1472 -4.427983e-03</internalNodes><leafValues>-0.248240 0.017957</leafValues></_>
<_><internalNodes>0 -1 1473 -9.530513e-03</internalNodes><leafValues>-0.243957 0.017571</leafValues></_>
<_><internalNodes>0 -1 1474 1.927821e-02</internalNodes><leafValues>-0.053139 0.086151</leafValues></_>
<_><internalNodes>0 -1 1475 5.720867e-02</internalNodes><leafValues>-0.043839 0.106019</leafValues></_>
<_><internalNodes>0 -1 1476 -1.293456e-03</internalNodes><leafValues>0.080674 -0.052800</leafValues></_>
<_><internalNodes>0 -1 1477 1.070969e-02</internalNodes><leafValues>-0.045554 0.096464</leafValues></_>
<_><internalNodes>0 -1 1478 -4.097892e-03</internalNodes><leafValues>-0.257141 0.017762</leafValues></_>
<_><internalNodes>0 -1 1479 1.429800e-01</internalNodes><leafValues>0.020287 -0.215918</leafValues></_>
<_><internalNodes>0 -1 1480 4.748499e-02</internalNodes><leafValues>-0.018261 0.255549</leafValues></_>
<_><internalNodes>0 -1 1481 2.251932e-03</internalNodes><leafValues>-0.037273 0.119179</leafValues></_>
<_><internalNodes>0 -1 1482 -6.726252e-02</internalNodes><leafValues>0.155687 -0.026497</leafValues></_>
<_><internalNodes>0 -1 1483 -1.566912e-02</internalNodes><leafValues>0.126857 -0.033223</leafValues></_>
<_><internalNodes>0 -1 1484 1.949294e-02</internalNodes><leafValues>-0.044270 0.091656</leafValues></_>
<_><internalNodes>0 -1 1485 8.151995e-03</internalNodes><leafValues>-0.055554 0.080351</leafValues></_>
<_><internalNodes>0 -1 1486 7.304595e-03</internalNodes><leafValues>0.016021 -0.268587</leafValues></_>
<_><internalNodes>0 -1 1487 3.810929e-03</internalNodes><leafValues>-0.042513 0.099221</leafValues></_>
<_><internalNodes>0 -1 1488 7.672225e-02</internalNodes><leafValues>-0.043515 0.098476</leafValues></_>
<_><internalNodes>0 -1 1489 -6.341888e-03</internalNodes><leafValues>0.093236 -0.051134</leafValues></_>
<_><internalNodes>0 -1 1490 2.547586e-01</internalNodes><leafValues>-0.019610 0.234238</leafValues></_>
<_><internalNodes>0 -1 1491 3.050961e-02</internalNodes><leafValues>0.036821 -0.124193</leafValues></_>
<_><internalNodes>0 -1 1492 2.245905e-03</internalNodes><leafValues>-0.079819 0.056413</leafValues></_>
<_><internalNodes>0 -1 1493 -1.994870e-02</internalNodes><leafValues>0.188630 -0.025647</leafValues></_>
<_><internalNodes>0 -1 1494 -9.264572e-03</internalNodes><leafValues>0.087865 -0.058305</leafValues></_>
<_><internalNodes>0 -1 1495 -1.710994e-03</internalNodes><leafValues>0.088169 -0.047315</leafValues></_>
<_><internalNodes>0 -1 1496 1.117261e-03</internalNodes><leafValues>-0.095725 0.043144</leafValues></_>
<_><internalNodes>0 -1 1497 1.630440e-01</internalNodes><leafValues>0.018396 -0.238432</leafValues></_>
<_><internalNodes>0 -1 1498 -1.318119e-02</internalNodes><leafValues>-0.238736 0.018260</leafValues></_>
<_><internalNodes>0 -1 1499 3.103675e-03</internalNodes><leafValues>-0.040867 0.102031</leafValues></_>
<_><internalNodes>0 -1 1500 2.075301e-04</internalNodes><leafValues>-0.063092 0.065906</leafValues></_>
<_><internalNodes>0 -1 1501 3.064768e-03</internalNodes><leafValues>-0.048581 0.103657</leafValues></_>
<_><internalNodes>0 -1 1502 8.781232e-03</internalNodes><leafValues>-0.047461 0.088667</leafValues></_>
<_><internalNodes>0 -1 1503 1.151440e-02</internalNodes><leafValues>0.017321 -0.245213</leafValues></_>
<_><internalNodes>0 -1 1504 7.179157e-03</internalNodes><leafValues>0.021231 -0.189407</leafValues></_>
<_><internalNodes>0 -1 1505 -2.152724e-03</internalNodes><leafValues>0.106172 -0.037268</leafValues></_>
<_><internalNodes>0 -1 1506 -8.610134e-02</internalNodes><leafValues>-0.237900 0.017185</leafValues></_>
<_><internalNodes>0 -1 1507 2.318461e-02</internalNodes><leafValues>-0.034511 0.117136</leafValues></_>
<_><internalNodes>0 -1 1508 3.102498e-03</internalNodes><leafValues>-0.048551 0.109869</leafValues></_>
<_><internalNodes>0 -1 1509 -3.434463e-02</internalNodes><leafValues>-0.266339 0.015018</leafValues></_>
<_><internalNodes>0 -1 1510 -1.443876e-03</internalNodes><leafValues>0.090093 -0.043516</leafValues></_>
<_><internalNodes>0 -1 1511 2.065854e-03</internalNodes><leafValues>-0.048192 0.083523</leafValues></_>
<_><internalNodes>0 -1 1512 8.315520e-03</internalNodes><leafValues>0.017448 -0.266140</leafValues></_>
<_><internalNodes>0 -1 1513 1.063656e-02</internalNodes><leafValues>0.015069 -0.244877</leafValues></_>
<_><internalNodes>0 -1 1514 -4.170245e-03</internalNodes><leafValues>0.098017 -0.039520</leafValues></_>
<_><internalNodes>0 -1 1515 -4.750560e-03</internalNodes><leafValues>-0.196912 0.018822</leafValues></_>
<_><internalNodes>0 -1 1516 -2.369570e-03</internalNodes><leafValues>0.089529 -0.040770</leafValues></_>
<_><internalNodes>0 -1 1517 5.896853e-04</internalNodes><leafValues>-0.045661 0.080434</leafValues></_>
<_><internalNodes>0 -1 1518 5.012032e-02</internalNodes><leafValues>-0.066637 0.055626</leafValues></_>
<_><internalNodes>0 -1 1519 -1.917000e-02</internalNodes><leafValues>0.209051 -0.020456</leafValues></_>
<_><internalNodes>0 -1 1520 1.684756e-01</internalNodes><leafValues>-0.068613 0.060888</leafValues></_>
<_><internalNodes>0 -1 1521 -1.433434e-02</internalNodes><leafValues>0.173492 -0.025818</leafValues></_>
<_><internalNodes>0 -1 1522 -4.618301e-03</internalNodes><leafValues>0.092224 -0.047253</leafValues></_>
<_><internalNodes>0 -1 1523 -2.627510e-02</internalNodes><leafValues>-0.290121 0.013361</leafValues></_>
<_><internalNodes>0 -1 1524 -1.862668e-02</internalNodes><leafValues>0.140387 -0.028413</leafValues></_>
<_><internalNodes>0 -1 1525 1.178847e-04</internalNodes><leafValues>-0.079200 0.048828</leafValues></_>
<_><internalNodes>0 -1 1526 8.242072e-04</internalNodes><leafValues>-0.045897 0.083639</leafValues></_>
<_><internalNodes>0 -1 1527 2.307998e-03</internalNodes><leafValues>-0.041626 0.088027</leafValues></_>
<_><internalNodes>0 -1 1528 -2.168907e-03</internalNodes><leafValues>0.102082 -0.043933</leafValues></_>
<_><internalNodes>0 -1 1529 4.087688e-03</internalNodes><leafValues>-0.054059 0.067173</leafValues></_>
<_><internalNodes>0 -1 1530 6.851614e-02</internalNodes><leafValues>-0.018349 0.217302</leafValues></_>
<_><internalNodes>0 -1 1531 5.370305e-02</internalNodes><leafValues>0.017750 -0.224611</leafValues></_>
<_><internalNodes>0 -1 1532 -1.554723e-02</internalNodes><leafValues>0.268413 -0.013828</leafValues></_>
<_><internalNodes>0 -1 1533 -8.347711e-03</internalNodes><leafValues>0.105579 -0.033323</leafValues></_>
<_><internalNodes>0 -1 1534 -5.590244e-03</internalNodes><leafValues>0.089899 -0.042860</leafValues></_>
<_><internalNodes>0 -1 1535 5.041470e-03</internalNodes><leafValues>-0.044159 0.100303</leafValues></_>
<_><internalNodes>0 -1 1536 8.352862e-04</internalNodes><leafValues>-0.052489 0.071316</leafValues></_>
<_><internalNodes>0 -1 1537 -3.505158e-03</internalNodes><leafValues>-0.253081 0.014329</leafValues></_>
<_><internalNodes>0 -1 1538 -3.073938e-02</internalNodes><leafValues>0.163849 -0.022209</leafValues></_>
<_><internalNodes>0 -1 1539 1.282806e-02</internalNodes><leafValues>0.021483 -0.160951</leafValues></_>
<_><internalNodes>0 -1 1540 -1.416080e-02</internalNodes><leafValues>-0.166512 0.022446</leafValues></_>
<_><internalNodes>0 -1 1541 6.812973e-05</internalNodes><leafValues>-0.061032 0.057981</leafValues></_>
<_><internalNodes>0 -1 1542 -1.015200e-04</internalNodes><leafValues>0.083033 -0.047373</leafValues></_>
<_><internalNodes>0 -1 1543 -3.217114e-03</internalNodes><leafValues>-0.203513 0.017240</leafValues></_>
<_><internalNodes>0 -1 1544 9.428823e-03</internalNodes><leafValues>0.012574 -0.272113</leafValues></_>
<_><internalNodes>0 -1 1545 7.848082e-02</internalNodes><leafValues>0.022502 -0.159082</leafValues></_>
<_><internalNodes>0 -1 1546 -2.653091e-03</internalNodes><leafValues>0.078177 -0.049672</leafValues></_>
<_><internalNodes>0 -1 1547 1.108755e-02</internalNodes><leafValues>-0.030319 0.133561</leafValues></_>
<_><internalNodes>0 -1 1548 -9.599163e-04</internalNodes><leafValues>0.091204 -0.041088</leafValues></_>
<_><internalNodes>0 -1 1549 -8.343442e-04</internalNodes><leafValues>0.090681 -0.045684</leafValues></_>
<_><internalNodes>0 -1 1550 -5.730255e-03</internalNodes><leafValues>-0.214567 0.018252</leafValues></_>
<_><internalNodes>0 -1 1551 -2.152518e-02</internalNodes><leafValues>-0.215781 0.016458</leafValues></_>
<_><internalNodes>0 -1 1552 -4.018305e-03</internalNodes><leafValues>0.109143 -0.045012</leafValues></_>
<_><internalNodes>0 -1 1553 2.986835e-03</internalNodes><leafValues>-0.046762 0.077386</leafValues></_>
<_><internalNodes>0 -1 1554 9.756701e-04</internalNodes><leafValues>-0.054427 0.066637</leafValues></_>
<_><internalNodes>0 -1 1555 -1.813753e-03</internalNodes><leafValues>0.094340 -0.039280</leafValues></_>
<_><internalNodes>0 -1 1556 1.872660e-03</internalNodes><leafValues>-0.044831 0.080311</leafValues></_>
<_><internalNodes>0 -1 1557 5.293833e-03</internalNodes><leafValues>0.016026 -0.207619</leafValues></_>
<_><internalNodes>0 -1 1558 -1.283971e-02</internalNodes><leafValues>0.244484 -0.014018</leafValues></_>
</weakClassifiers></_>
<_><stageThreshold>-9.073289e-01</stageThreshold><weakClassifiers>
<_><internalNodes>0 -1 1559 1.490304e-02</internalNodes><leafValues>-0.229151 0.130137</leafValues></_>
<_><internalNodes>0 -1 1560 1.421737e-02</internalNodes><leafValues>-0.111246 0.178174</leafValues></_>
<_><internalNodes>0 -1 1561 -5.257285e-03</internalNodes><leafValues>0.108498 -0.137804</leafValues></_>
<_><internalNodes>0 -1 1562 5.896638e-02</internalNodes><leafValues>-0.111988 0.118919</leafValues></_>
<_><internalNodes>0 -1 1563 -2.467258e-02</internalNodes><leafValues>0.147346 -0.079204</leafValues></_>
<_><internalNodes>0 -1 1564 6.522217e-04</internalNodes><leafValues>-0.124744 0.086304</leafValues></_>
<_><internalNodes>0 -1 1565 -1.297077e-02</internalNodes><leafValues>0.100645 -0.097364</leafValues></_>
<_><internalNodes>0 -1 1566 3.850804e-03</internalNodes><leafValues>-0.074524 0.122308</leafValues></_>
<_><internalNodes>0 -1 1567 -1.059283e-02</internalNodes><leafValues>0.119461 -0.070128</leafValues></_>
<_><internalNodes>0 -1 1568 -1.599090e-03</internalNodes><leafValues>0.079957 -0.100524</leafValues></_>
<_><internalNodes>0 -1 1569 -4.868819e-03</internalNodes><leafValues>0.143952 -0.055273</leafValues></_>
<_><internalNodes>0 -1 1570 1.145973e-02</internalNodes><leafValues>-0.040863 0.196951</leafValues></_>
<_><internalNodes>0 -1 1571 -1.284568e-03</internalNodes><leafValues>0.114583 -0.065728</leafValues></_>
<_><internalNodes>0 -1 1572 -7.297306e-04</internalNodes><leafValues>0.111044 -0.067015</leafValues></_>
<_><internalNodes>0 -1 1573 1.217131e-01</internalNodes><leafValues>-0.051864 0.144313</leafValues></_>
<_><internalNodes>0 -1 1574 9.519966e-03</internalNodes><leafValues>-0.101947 0.087574</leafValues></_>
<_><internalNodes>0 -1 1575 -1.672529e-02</internalNodes><leafValues>-0.196021 0.040054</leafValues></_>
<_><internalNodes>0 -1 1576 4.396437e-02</internalNodes><leafValues>0.038209 -0.208010</leafValues></_>
<_><internalNodes>0 -1 1577 2.517866e-03</internalNodes><leafValues>-0.058819 0.124853</leafValues></_>
<_><internalNodes>0 -1 1578 -1.800130e-02</internalNodes><leafValues>0.121508 -0.057563</leafValues></_>
<_><internalNodes>0 -1 1579 3.131496e-03</internalNodes><leafValues>-0.053528 0.127570</leafValues></_>
<_><internalNodes>0 -1 1580 -2.870436e-02</internalNodes><leafValues>-0.327135 0.019237</leafValues></_>
<_><internalNodes>0 -1 1581 7.535265e-03</internalNodes><leafValues>0.022378 -0.272127</leafValues></_>
<_><internalNodes>0 -1 1582 6.732659e-02</internalNodes><leafValues>0.021276 -0.276301</leafValues></_>
<_><internalNodes>0 -1 1583 -1.716406e-02</internalNodes><leafValues>-0.309147 0.018400</leafValues></_>
<_><internalNodes>0 -1 1584 -4.789014e-02</internalNodes><leafValues>0.331252 -0.018040</leafValues></_>
<_><internalNodes>0 -1 1585 4.601525e-03</internalNodes><leafValues>0.048618 -0.123849</leafValues></_>
<_><internalNodes>0 -1 1586 7.338540e-04</internalNodes><leafValues>-0.067048 0.084033</leafValues></_>
<_><internalNodes>0 -1 1587 2.758824e-02</internalNodes><leafValues>0.029172 -0.186989</leafValues></_>
<_><internalNodes>0 -1 1588 1.199828e-03</internalNodes><leafValues>-0.056404 0.100863</leafValues></_>
<_><internalNodes>0 -1 1589 9.948023e-02</internalNodes><leafValues>-0.038269 0.140812</leafValues></_>
<_><internalNodes>0 -1 1590 1.302943e-02</internalNodes><leafValues>0.025702 -0.210582</leafValues></_>
<_><internalNodes>0 -1 1591 2.533989e-03</internalNodes><leafValues>-0.055897 0.090242</leafValues></_>
<_><internalNodes>0 -1 1592 8.760388e-02</internalNodes><leafValues>0.017138 -0.323320</leafValues></_>
<_><internalNodes>0 -1 1593 -9.517347e-03</internalNodes><leafValues>-0.283522 0.016662</leafValues></_>
<_><internalNodes>0 -1 1594 -6.558313e-03</internalNodes><leafValues>-0.248880 0.019438</leafValues></_>
<_><internalNodes>0 -1 1595 6.687158e-03</internalNodes><leafValues>0.018924 -0.273885</leafValues></_>
<_><internalNodes>0 -1 1596 -6.458475e-03</internalNodes><leafValues>0.136531 -0.037695</leafValues></_>
<_><internalNodes>0 -1 1597 -8.668659e-03</internalNodes><leafValues>0.149020 -0.034942</leafValues></_>
<_><internalNodes>0 -1 1598 1.009701e-02</internalNodes><leafValues>-0.045723 0.105247</leafValues></_>
<_><internalNodes>0 -1 1599 7.899927e-03</internalNodes><leafValues>-0.048731 0.120272</leafValues></_>
<_><internalNodes>0 -1 1600 2.766077e-02</internalNodes><leafValues>-0.033732 0.149032</leafValues></_>
<_><internalNodes>0 -1 1601 4.700193e-03</internalNodes><leafValues>-0.056914 0.095807</leafValues></_>
<_><internalNodes>0 -1 1602 2.608132e-01</internalNodes><leafValues>0.024376 -0.236857</leafValues></_>
<_><internalNodes>0 -1 1603 1.269918e-03</internalNodes><leafValues>-0.079372 0.067654</leafValues></_>
<_><internalNodes>0 -1 1604 3.910126e-03</internalNodes><leafValues>-0.095264 0.053363</leafValues></_>
<_><internalNodes>0 -1 1605 -3.975622e-02</internalNodes><leafValues>0.207251 -0.027853</leafValues></_>
<_><internalNodes>0 -1 1606 -5.808143e-02</internalNodes><leafValues>0.097407 -0.051713</leafValues></_>
<_><internalNodes>0 -1 1607 1.754896e-03</internalNodes><leafValues>-0.049477 0.115320</leafValues></_>
<_><internalNodes>0 -1 1608 -1.639514e-03</internalNodes><leafValues>0.142485 -0.045300</leafValues></_>
<_><internalNodes>0 -1 1609 2.192335e-02</internalNodes><leafValues>0.015796 -0.297609</leafValues></_>
<_><internalNodes>0 -1 1610 6.045626e-03</internalNodes><leafValues>-0.036677 0.139536</leafValues></_>
<_><internalNodes>0 -1 1611 -4.056080e-03</internalNodes><leafValues>0.143089 -0.036594</leafValues></_>
<_><internalNodes>0 -1 1612 1.125919e-02</internalNodes><leafValues>0.042438 -0.142700</leafValues></_>
<_><internalNodes>0 -1 1613 -1.165138e-02</internalNodes><leafValues>0.062203 -0.099598</leafValues></_>
<_><internalNodes>0 -1 1614 7.822889e-02</internalNodes><leafValues>-0.037128 0.146025</leafValues></_>
<_><internalNodes>0 -1 1615 3.413357e-02</internalNodes><leafValues>0.036813 -0.132125</leafValues></_>
<_><internalNodes>0 -1 1616 -4.522961e-04</internalNodes><leafValues>0.072747 -0.064750</leafValues></_>
<_><internalNodes>0 -1 1617 -9.552790e-03</internalNodes><leafValues>-0.192061 0.023680</leafValues></_>
<_><internalNodes>0 -1 1618 7.665472e-04</internalNodes><leafValues>-0.050500 0.089021</leafValues></_>
<_><internalNodes>0 -1 1619 -2.206637e-03</internalNodes><leafValues>0.097405 -0.046249</leafValues></_>
<_><internalNodes>0 -1 1620 2.343865e-03</internalNodes><leafValues>-0.054202 0.088885</leafValues></_>
<_><internalNodes>0 -1 1621 1.082386e-02</internalNodes><leafValues>0.016486 -0.273217</leafValues></_>
<_><internalNodes>0 -1 1622 3.223602e-02</internalNodes><leafValues>0.026685 -0.164114</leafValues></_>
<_><internalNodes>0 -1 1623 2.357339e-03</internalNodes><leafValues>-0.056688 0.081193</leafValues></_>
<_><internalNodes>0 -1 1624 2.017297e-02</internalNodes><leafValues>-0.034774 0.149029</leafValues></_>
<_><internalNodes>0 -1 1625 4.029886e-04</internalNodes><leafValues>-0.109034 0.046619</leafValues></_>
<_><internalNodes>0 -1 1626 1.386897e-03</internalNodes><leafValues>-0.048581 0.090344</leafValues></_>
<_><internalNodes>0 -1 1627 9.353058e-03</internalNodes><leafValues>-0.086110 0.053671</leafValues></_>
<_><internalNodes>0 -1 1628 -7.657237e-02</internalNodes><leafValues>0.219527 -0.021044</leafValues></_>
<_><internalNodes>0 -1 1629 6.388016e-02</internalNodes><leafValues>0.025349 -0.177457</leafValues></_>
<_><internalNodes>0 -1 1630 -1.477749e-02</internalNodes><leafValues>-0.270705 0.016493</leafValues></_>
<_><internalNodes>0 -1 1631 -4.899076e-03</internalNodes><leafValues>-0.233222 0.017936</leafValues></_>
<_><internalNodes>0 -1 1632 -1.228614e-03</internalNodes><leafValues>0.093316 -0.047053</leafValues></_>
<_><internalNodes>0 -1 1633 1.613559e-03</internalNodes><leafValues>-0.047525 0.098523</leafValues></_>
<_><internalNodes>0 -1 1634 3.639327e-04</internalNodes><leafValues>-0.068816 0.062692</leafValues></_>
<_><internalNodes>0 -1 1635 4.538314e-04</internalNodes><leafValues>-0.063366 0.065815</leafValues></_>
<_><internalNodes>0 -1 1636 3.199147e-03</internalNodes><leafValues>-0.042870 0.114164</leafValues></_>
<_><internalNodes>0 -1 1637 -5.950703e-03</internalNodes><leafValues>0.104647 -0.042863</leafValues></_>
<_><internalNodes>0 -1 1638 -3.465419e-02</internalNodes><leafValues>-0.295718 0.017770</leafValues></_>
<_><internalNodes>0 -1 1639 -4.027261e-03</internalNodes><leafValues>0.071097 -0.059606</leafValues></_>
<_><internalNodes>0 -1 1640 3.310845e-02</internalNodes><leafValues>-0.025851 0.166667</leafValues></_>
<_><internalNodes>0 -1 1641 -6.566344e-03</internalNodes><leafValues>-0.155148 0.028457</leafValues></_>
<_><internalNodes>0 -1 1642 -3.547944e-02</internalNodes><leafValues>-0.290069 0.014492</leafValues></_>
<_><internalNodes>0 -1 1643 7.153796e-03</internalNodes><leafValues>0.017361 -0.236434</leafValues></_>
<_><internalNodes>0 -1 1644 7.718550e-03</internalNodes><leafValues>-0.042386 0.095614</leafValues></_>
<_><internalNodes>0 -1 1645 -4.774590e-02</internalNodes><leafValues>0.227979 -0.017763</leafValues></_>
<_><internalNodes>0 -1 1646 2.565847e-04</internalNodes><leafValues>-0.063809 0.063927</leafValues></_>
<_><internalNodes>0 -1 1647 -2.473427e-03</internalNodes><leafValues>-0.169925 0.023744</leafValues></_>
<_><internalNodes>0 -1 1648 -1.139848e-04</internalNodes><leafValues>0.081026 -0.049731</leafValues></_>
<_><internalNodes>0 -1 1649 1.542324e-03</internalNodes><leafValues>0.027373 -0.140718</leafValues></_>
<_><internalNodes>0 -1 1650 1.042650e-04</internalNodes><leafValues>-0.052227 0.084964</leafValues></_>
<_><internalNodes>0 -1 1651 1.406835e-03</internalNodes><leafValues>-0.062617 0.082122</leafValues></_>
<_><internalNodes>0 -1 1652 2.212693e-02</internalNodes><leafValues>0.021462 -0.189300</leafValues></_>
<_><internalNodes>0 -1 1653 9.266006e-03</internalNodes><leafValues>-0.046556 0.087967</leafValues></_>
<_><internalNodes>0 -1 1654 -7.563611e-02</internalNodes><leafValues>-0.262638 0.017369</leafValues></_>
<_><internalNodes>0 -1 1655 1.751234e-02</internalNodes><leafValues>-0.073749 0.057593</leafValues></_>
<_><internalNodes>0 -1 1656 -2.049966e-03</internalNodes><leafValues>0.143525 -0.037046</leafValues></_>
<_><internalNodes>0 -1 1657 -7.369055e-04</internalNodes><leafValues>0.069890 -0.066113</leafValues></_>
<_><internalNodes>0 -1 1658 -6.074636e-03</internalNodes><leafValues>0.103923 -0.042746</leafValues></_>
<_><internalNodes>0 -1 1659 -8.002592e-03</internalNodes><leafValues>-0.260696 0.014964</leafValues></_>
<_><internalNodes>0 -1 1660 -3.518118e-03</internalNodes><leafValues>0.089564 -0.044308</leafValues></_>
<_><internalNodes>0 -1 1661 4.074072e-03</internalNodes><leafValues>0.015547 -0.241976</leafValues></_>
<_><internalNodes>0 -1 1662 -1.192397e-03</internalNodes><leafValues>0.096794 -0.042020</leafValues></_>
<_><internalNodes>0 -1 1663 -1.786879e-01</internalNodes><leafValues>0.249506 -0.015094</leafValues></_>
<_><internalNodes>0 -1 1664 -4.871808e-02</internalNodes><leafValues>-0.142130 0.032278</leafValues></_>
<_><internalNodes>0 -1 1665 2.870433e-02</internalNodes><leafValues>-0.023679 0.158235</leafValues></_>
<_><internalNodes>0 -1 1666 6.145876e-02</internalNodes><leafValues>-0.051725 0.074781</leafValues></_>
<_><internalNodes>0 -1 1667 1.434427e-02</internalNodes><leafValues>0.014834 -0.244654</leafValues></_>
<_><internalNodes>0 -1 1668 1.732262e-02</internalNodes><leafValues>-0.039312 0.095404</leafValues></_>
<_><internalNodes>0 -1 1669 2.170237e-03</internalNodes><leafValues>-0.037045 0.102774</leafValues></_>
<_><internalNodes>0 -1 1670 -5.019708e-03</internalNodes><leafValues>0.040420 -0.089688</leafValues></_>
<_><internalNodes>0 -1 1671 1.152366e-03</internalNodes><leafValues>-0.041934 0.091769</leafValues></_>
<_><internalNodes>0 -1 1672 2.026574e-02</internalNodes><leafValues>0.017990 -0.203487</leafValues></_>
<_><internalNodes>0 -1 1673 -3.353928e-02</internalNodes><leafValues>0.101889 -0.034669</leafValues></_>
<_><internalNodes>0 -1 1674 8.829019e-02</internalNodes><leafValues>0.014677 -0.265730</leafValues></_>
<_><internalNodes>0 -1 1675 -1.579108e-02</internalNodes><leafValues>0.078610 -0.047388</leafValues></_>
<_><internalNodes>0 -1 1676 1.580437e-02</internalNodes><leafValues>-0.037396 0.104803</leafValues></_>
<_><internalNodes>0 -1 1677 9.557979e-03</internalNodes><leafValues>-0.056139 0.075833</leafValues></_>
<_><internalNodes>0 -1 1678 7.645267e-02</internalNodes><leafValues>-0.035422 0.107798</leafValues></_>
<_><internalNodes>0 -1 1679 -4.797803e-02</internalNodes><leafValues>-0.126788 0.031255</leafValues></_>
<_><internalNodes>0 -1 1680 2.556400e-03</internalNodes><leafValues>0.042610 -0.093070</leafValues></_>
<_><internalNodes>0 -1 1681 6.557421e-03</internalNodes><leafValues>0.016964 -0.219527</leafValues></_>
<_><internalNodes>0 -1 1682 -5.466743e-03</internalNodes><leafValues>-0.208871 0.017237</leafValues></_>
<_><internalNodes>0 -1 1683 -7.766560e-02</internalNodes><leafValues>0.258159 -0.016332</leafValues></_>
<_><internalNodes>0 -1 1684 2.947615e-04</internalNodes><leafValues>-0.061834 0.061516</leafValues></_>
<_><internalNodes>0 -1 1685 -1.283236e-02</internalNodes><leafValues>-0.232699 0.015718</leafValues></_>
<_><internalNodes>0 -1 1686 4.083635e-03</internalNodes><leafValues>0.046144 -0.079165</leafValues></_>
<_><internalNodes>0 -1 1687 2.635943e-03</internalNodes><leafValues>-0.123892 0.036705</leafValues></_>
<_><internalNodes>0 -1 1688 7.800327e-04</internalNodes><leafValues>-0.045829 0.083123</leafValues></_>
<_><internalNodes>0 -1 1689 -1.678614e-03</internalNodes><leafValues>0.086190 -0.044015</leafValues></_>
<_><internalNodes>0 -1 1690 4.235947e-03</internalNodes><leafValues>-0.037884 0.104058</leafValues></_>
<_><internalNodes>0 -1 1691 -2.595438e-03</internalNodes><leafValues>0.077920 -0.045697</leafValues></_>
<_><internalNodes>0 -1 1692 -5.302085e-03</internalNodes><leafValues>-0.232454 0.014593</leafValues></_>
<_><internalNodes>0 -1 1693 3.864036e-04</internalNodes><leafValues>-0.050883 0.065058</leafValues></_>
<_><internalNodes>0 -1 1694 -1.731142e-02</internalNodes><leafValues>-0.256978 0.012696</leafValues></_>
<_><internalNodes>0 -1 1695 9.405585e-03</internalNodes><leafValues>-0.022763 0.154160</leafValues></_>
<_><internalNodes>0 -1 1696 7.622926e-02</internalNodes><leafValues>-0.037465 0.098199</leafValues></_>
<_><internalNodes>0 -1 1697 -4.001393e-04</internalNodes><leafValues>0.054881 -0.066601</leafValues></_>
<_><internalNodes>0 -1 1698 6.310181e-03</internalNodes><leafValues>-0.048274 0.088464</leafValues></_>
<_><internalNodes>0 -1 1699 -2.518333e-02</internalNodes><leafValues>0.212993 -0.018208</leafValues></_>
<_><internalNodes>0 -1 1700 -1.126420e-02</internalNodes><leafValues>0.083458 -0.048596</leafValues></_>
<_><internalNodes>0 -1 1701 -3.045080e-02</internalNodes><leafValues>0.157537 -0.022566</leafValues></_>
<_><internalNodes>0 -1 1702 -3.499119e-03</internalNodes><leafValues>0.060426 -0.057413</leafValues></_>
<_><internalNodes>0 -1 1703 6.414890e-03</internalNodes><leafValues>-0.020849 0.166231</leafValues></_>
<_><internalNodes>0 -1 1704 1.068477e-01</internalNodes><leafValues>-0.015318 0.222852</leafValues></_>
<_><internalNodes>0 -1 1705 -4.866859e-03</internalNodes><leafValues>0.093595 -0.042910</leafValues></_>
<_><internalNodes>0 -1 1706 -2.331029e-02</internalNodes><leafValues>-0.249304 0.015504</leafValues></_>
<_><internalNodes>0 -1 1707 4.943001e-02</internalNodes><leafValues>-0.016162 0.210695</leafValues></_>
<_><internalNodes>0 -1 1708 3.363208e-04</internalNodes><leafValues>-0.064449 0.057109</leafValues></_>
</weakClassifiers></_>
<_><stageThreshold>-8.969510e-01</stageThreshold><weakClassifiers>
<_><internalNodes>0 -1 1709 1.559243e-02</internalNodes><leafValues>-0.256322 0.093364</leafValues></_>
<_><internalNodes>0 -1 1710 -2.190359e-02</internalNodes><leafValues>0.185506 -0.103043</leafValues></_>
<_><internalNodes>0 -1 1711 -4.737122e-03</internalNodes><leafValues>0.069143 -0.212741</leafValues></_>
<_><internalNodes>0 -1 1712 -3.324731e-04</internalNodes><leafValues>0.106175 -0.127400</leafValues></_>
<_><internalNodes>0 -1 1713 -9.722544e-04</internalNodes><leafValues>0.089868 -0.138387</leafValues></_>
<_><internalNodes>0 -1 1714 2.722000e-01</internalNodes><leafValues>-0.044071 0.224121</leafValues></_>
<_><internalNodes>0 -1 1715 1.180248e-03</internalNodes><leafValues>-0.120044 0.078697</leafValues></_>
<_><internalNodes>0 -1 1716 3.143974e-02</internalNodes><leafValues>-0.066626 0.144786</leafValues></_>
<_><internalNodes>0 -1 1717 -1.307952e-02</internalNodes><leafValues>0.181227 -0.048835</leafValues></_>
<_><internalNodes>0 -1 1718 -2.176298e-03</internalNodes><leafValues>0.083505 -0.099278</leafValues></_>
<_><internalNodes>0 -1 1719 5.083935e-03</internalNodes><leafValues>-0.056281 0.139740</leafValues></_>
<_><internalNodes>0 -1 1720 -1.529798e-02</internalNodes><leafValues>0.173456 -0.041983</leafValues></_>
<_><internalNodes>0 -1 1721 -2.492730e-02</internalNodes><leafValues>-0.206633 0.033546</leafValues></_>
<_><internalNodes>0 -1 1722 -2.075567e-04</internalNodes><leafValues>0.065218 -0.106229</leafValues></_>
<_><internalNodes>0 -1 1723 4.460831e-02</internalNodes><leafValues>-0.023984 0.302858</leafValues></_>
<_><internalNodes>0 -1 1724 -1.519479e-02</internalNodes><leafValues>0.165905 -0.038619</leafValues></_>
<_><internalNodes>0 -1 1725 -8.227659e-03</internalNodes><leafValues>0.124002 -0.051086</leafValues></_>
<_><internalNodes>0 -1 1726 -7.508560e-03</internalNodes><leafValues>-0.320816 0.019450</leafValues></_>
<_><internalNodes>0 -1 1727 -8.807017e-04</internalNodes><leafValues>0.086434 -0.066377</leafValues></_>
<_><internalNodes>0 -1 1728 1.191692e-03</internalNodes><leafValues>-0.069160 0.084431</leafValues></_>
<_><internalNodes>0 -1 1729 3.868328e-03</internalNodes><leafValues>-0.050330 0.125780</leafValues></_>
<_><internalNodes>0 -1 1730 -5.094580e-03</internalNodes><leafValues>-0.315434 0.018754</leafValues></_>
<_><internalNodes>0 -1 1731 4.022406e-02</internalNodes><leafValues>-0.029582 0.190245</leafValues></_>
<_><internalNodes>0 -1 1732 -9.854628e-03</internalNodes><leafValues>0.077641 -0.071869</leafValues></_>
<_><internalNodes>0 -1 1733 3.901558e-03</internalNodes><leafValues>-0.066702 0.087092</leafValues></_>
<_><internalNodes>0 -1 1734 -2.306810e-03</internalNodes><leafValues>0.151367 -0.045425</leafValues></_>
<_><internalNodes>0 -1 1735 5.349229e-03</internalNodes><leafValues>-0.045685 0.147962</leafValues></_>
<_><internalNodes>0 -1 1736 -8.239938e-03</internalNodes><leafValues>-0.153709 0.040347</leafValues></_>
<_><internalNodes>0 -1 1737 -4.984276e-05</internalNodes><leafValues>0.050308 -0.157331</leafValues></_>
<_><internalNodes>0 -1 1738 4.120098e-03</internalNodes><leafValues>0.021044 -0.284352</leafValues></_>
<_><internalNodes>0 -1 1739 1.063435e-02</internalNodes><leafValues>-0.058031 0.100315</leafValues></_>
<_><internalNodes>0 -1 1740 1.480328e-03</internalNodes><leafValues>-0.052722 0.105781</leafValues></_>
<_><internalNodes>0 -1 1741 2.470495e-03</internalNodes><leafValues>0.033834 -0.163926</leafValues></_>
<_><internalNodes>0 -1 1742 1.192145e-02</internalNodes><leafValues>0.034748 -0.150521</leafValues></_>
<_><internalNodes>0 -1 1743 -5.144312e-04</internalNodes><leafValues>0.081904 -0.064559</leafValues></_>
<_><internalNodes>0 -1 1744 4.272567e-03</internalNodes><leafValues>0.018738 -0.271738</leafValues></_>
<_><internalNodes>0 -1 1745 4.213502e-02</internalNodes><leafValues>0.020485 -0.248491</leafValues></_>
<_><internalNodes>0 -1 1746 -5.457692e-02</internalNodes><leafValues>-0.238792 0.023052</leafValues></_>
<_><internalNodes>0 -1 1747 -1.718773e-03</internalNodes><leafValues>0.055357 -0.095321</leafValues></_>
<_><internalNodes>0 -1 1748 -3.199206e-02</internalNodes><leafValues>0.385376 -0.016271</leafValues></_>
<_><internalNodes>0 -1 1749 1.045402e-02</internalNodes><leafValues>0.052916 -0.102989</leafValues></_>
<_><internalNodes>0 -1 1750 -5.279152e-03</internalNodes><leafValues>0.111814 -0.046938</leafValues></_>
<_><internalNodes>0 -1 1751 1.860546e-02</internalNodes><leafValues>0.018633 -0.277549</leafValues></_>
<_><internalNodes>0 -1 1752 -1.767857e-03</internalNodes><leafValues>0.100150 -0.048298</leafValues></_>
<_><internalNodes>0 -1 1753 2.352835e-03</internalNodes><leafValues>-0.048316 0.112924</leafValues></_>
<_><internalNodes>0 -1 1754 -2.063252e-02</internalNodes><leafValues>0.239641 -0.019500</leafValues></_>
<_><internalNodes>0 -1 1755 3.451571e-02</internalNodes><leafValues>-0.072412 0.065988</leafValues></_>
<_><internalNodes>0 -1 1756 -2.655549e-03</internalNodes><leafValues>0.062256 -0.075727</leafValues></_>
<_><internalNodes>0 -1 1757 -1.260903e-02</internalNodes><leafValues>-0.268360 0.017050</leafValues></_>
<_><internalNodes>0 -1 1758 -6.507175e-05</internalNodes><leafValues>0.043918 -0.102129</leafValues></_>
<_><internalNodes>0 -1 1759 1.204060e-02</internalNodes><leafValues>-0.045453 0.105636</leafValues></_>
<_><internalNodes>0 -1 1760 5.408590e-02</internalNodes><leafValues>-0.014535 0.307413</leafValues></_>
<_><internalNodes>0 -1 1761 -6.069972e-03</internalNodes><leafValues>0.122640 -0.034749</leafValues></_>
<_><internalNodes>0 -1 1762 1.472812e-02</internalNodes><leafValues>-0.037280 0.116142</leafValues></_>
<_><internalNodes>0 -1 1763 3.537165e-03</internalNodes><leafValues>-0.056991 0.099303</leafValues></_>
<_><internalNodes>0 -1 1764 1.452734e-02</internalNodes><leafValues>0.018083 -0.297524</leafValues></_>
<_><internalNodes>0 -1 1765 3.317161e-05</internalNodes><leafValues>-0.073726 0.059180</leafValues></_>
<_><internalNodes>0 -1 1766 1.033421e-01</internalNodes><leafValues>0.017720 -0.247981</leafValues></_>
<_><internalNodes>0 -1 1767 8.111535e-03</internalNodes><leafValues>0.015706 -0.261055</leafValues></_>
<_><internalNodes>0 -1 1768 1.398640e-03</internalNodes><leafValues>-0.163862 0.026646</leafValues></_>
<_><internalNodes>0 -1 1769 2.136599e-02</internalNodes><leafValues>0.015508 -0.277870</leafValues></_>
<_><internalNodes>0 -1 1770 -2.110905e-02</internalNodes><leafValues>0.267731 -0.015779</leafValues></_>
<_><internalNodes>0 -1 1771 4.969226e-03</internalNodes><leafValues>0.017250 -0.243296</leafValues></_>
<_><internalNodes>0 -1 1772 -2.424328e-03</internalNodes><leafValues>0.097300 -0.043749</leafValues></_>
<_><internalNodes>0 -1 1773 -3.963633e-03</internalNodes><leafValues>-0.242431 0.016976</leafValues></_>
<_><internalNodes>0 -1 1774 3.820761e-03</internalNodes><leafValues>0.015315 -0.268800</leafValues></_>
<_><internalNodes>0 -1 1775 2.311067e-03</internalNodes><leafValues>-0.043526 0.092313</leafValues></_>
<_><internalNodes>0 -1 1776 -2.266331e-03</internalNodes><leafValues>0.091247 -0.069954</leafValues></_>
<_><internalNodes>0 -1 1777 -9.102939e-03</internalNodes><leafValues>-0.139957 0.029482</leafValues></_>
<_><internalNodes>0 -1 1778 -1.601538e-03</internalNodes><leafValues>0.100779 -0.042784</leafValues></_>
<_><internalNodes>0 -1 1779 6.105505e-02</internalNodes><leafValues>-0.052608 0.097585</leafValues></_>
<_><internalNodes>0 -1 1780 -1.249461e-03</internalNodes><leafValues>0.079765 -0.050648</leafValues></_>
<_><internalNodes>0 -1 1781 -1.587479e-03</internalNodes><leafValues>0.092050 -0.053990</leafValues></_>
<_><internalNodes>0 -1 1782 -4.068147e-02</internalNodes><leafValues>0.224372 -0.018160</leafValues></_>
<_><internalNodes>0 -1 1783 -9.191966e-03</internalNodes><leafValues>-0.173726 0.024394</leafValues></_>
<_><internalNodes>0 -1 1784 1.621412e-03</internalNodes><leafValues>-0.050589 0.084319</leafValues></_>
<_><internalNodes>0 -1 1785 -2.040553e-02</internalNodes><leafValues>0.131210 -0.030187</leafValues></_>
<_><internalNodes>0 -1 1786 -2.189933e-03</internalNodes><leafValues>0.090692 -0.046251</leafValues></_>
<_><internalNodes>0 -1 1787 1.278693e-03</internalNodes><leafValues>-0.048890 0.087541</leafValues></_>
<_><internalNodes>0 -1 1788 1.182125e-04</internalNodes><leafValues>-0.062164 0.064385</leafValues></_>
<_><internalNodes>0 -1 1789 1.889231e-02</internalNodes><leafValues>-0.035644 0.108886</leafValues></_>
<_><internalNodes>0 -1 1790 -4.776465e-03</internalNodes><leafValues>0.116729 -0.034414</leafValues></_>
<_><internalNodes>0 -1 1791 4.676215e-02</internalNodes><leafValues>-0.070254 0.057277</leafValues></_>
<_><internalNodes>0 -1 1792 4.206093e-03</internalNodes><leafValues>-0.052962 0.082377</leafValues></_>
<_><internalNodes>0 -1 1793 6.505237e-03</internalNodes><leafValues>-0.054440 0.073275</leafValues></_>
<_><internalNodes>0 -1 1794 2.003215e-02</internalNodes><leafValues>-0.026768 0.153399</leafValues></_>
<_><internalNodes>0 -1 1795 -1.271318e-02</internalNodes><leafValues>-0.284070 0.015202</leafValues></_>
<_><internalNodes>0 -1 1796 -1.615484e-02</internalNodes><leafValues>-0.280651 0.013896</leafValues></_>
<_><internalNodes>0 -1 1797 7.410085e-02</internalNodes><leafValues>-0.015530 0.240234</leafValues></_>
<_><internalNodes>0 -1 1798 -1.091196e-03</internalNodes><leafValues>0.040595 -0.120601</leafValues></_>
<_><internalNodes>0 -1 1799 -4.736166e-02</internalNodes><leafValues>-0.203333 0.018081</leafValues></_>
<_><internalNodes>0 -1 1800 -6.048365e-03</internalNodes><leafValues>-0.266875 0.013710</leafValues></_>
<_><internalNodes>0 -1 1801 4.197191e-02</internalNodes><leafValues>0.015154 -0.236780</leafValues></_>
<_><internalNodes>0 -1 1802 -3.292097e-04</internalNodes><leafValues>0.064271 -0.060797</leafValues></_>
<_><internalNodes>0 -1 1803 1.598077e-03</internalNodes><leafValues>-0.047901 0.078973</leafValues></_>
<_><internalNodes>0 -1 1804 -9.920767e-04</internalNodes><leafValues>0.080094 -0.043466</leafValues></_>
<_><internalNodes>0 -1 1805 -1.281066e-03</internalNodes><leafValues>0.084021 -0.042609</leafValues></_>
<_><internalNodes>0 -1 1806 1.249786e-02</internalNodes><leafValues>0.012674 -0.269211</leafValues></_>
<_><internalNodes>0 -1 1807 1.550599e-02</internalNodes><leafValues>-0.014135 0.252085</leafValues></_>
<_><internalNodes>0 -1 1808 -1.003178e-03</internalNodes><leafValues>0.080717 -0.040592</leafValues></_>
<_><internalNodes>0 -1 1809 5.932832e-03</internalNodes><leafValues>0.014781 -0.225779</leafValues></_>
<_><internalNodes>0 -1 1810 6.697380e-03</internalNodes><leafValues>-0.029048 0.119440</leafValues></_>
<_><internalNodes>0 -1 1811 5.559491e-03</internalNodes><leafValues>-0.031155 0.116911</leafValues></_>
<_><internalNodes>0 -1 1812 1.910840e-01</internalNodes><leafValues>0.024677 -0.166701</leafValues></_>
<_><internalNodes>0 -1 1813 8.620935e-03</internalNodes><leafValues>-0.051393 0.087286</leafValues></_>
<_><internalNodes>0 -1 1814 -2.207757e-02</internalNodes><leafValues>-0.240640 0.015978</leafValues></_>
<_><internalNodes>0 -1 1815 2.991723e-03</internalNodes><leafValues>-0.040355 0.096521</leafValues></_>
<_><internalNodes>0 -1 1816 -1.539229e-01</internalNodes><leafValues>0.228826 -0.015251</leafValues></_>
<_><internalNodes>0 -1 1817 1.165027e-03</internalNodes><leafValues>-0.111484 0.031947</leafValues></_>
<_><internalNodes>0 -1 1818 -1.309295e-01</internalNodes><leafValues>0.225392 -0.016001</leafValues></_>
<_><internalNodes>0 -1 1819 -1.174877e-02</internalNodes><leafValues>0.127698 -0.030075</leafValues></_>
<_><internalNodes>0 -1 1820 2.910333e-03</internalNodes><leafValues>-0.043514 0.103143</leafValues></_>
<_><internalNodes>0 -1 1821 6.955089e-03</internalNodes><leafValues>-0.050234 0.070970</leafValues></_>
<_><internalNodes>0 -1 1822 -5.765303e-03</internalNodes><leafValues>-0.098567 0.035693</leafValues></_>
<_><internalNodes>0 -1 1823 -1.718511e-02</internalNodes><leafValues>-0.272096 0.012584</leafValues></_>
<_><internalNodes>0 -1 1824 -2.093196e-02</internalNodes><leafValues>0.228217 -0.017253</leafValues></_>
<_><internalNodes>0 -1 1825 -1.288764e-02</internalNodes><leafValues>-0.218244 0.016307</leafValues></_>
<_><internalNodes>0 -1 1826 8.414105e-03</internalNodes><leafValues>0.015129 -0.241352</leafValues></_>
<_><internalNodes>0 -1 1827 8.187549e-03</internalNodes><leafValues>-0.028990 0.119952</leafValues></_>
<_><internalNodes>0 -1 1828 3.470855e-03</internalNodes><leafValues>0.023302 -0.172587</leafValues></_>
<_><internalNodes>0 -1 1829 3.079461e-03</internalNodes><leafValues>-0.036713 0.090818</leafValues></_>
<_><internalNodes>0 -1 1830 2.032952e-03</internalNodes><leafValues>-0.039993 0.087361</leafValues></_>
<_><internalNodes>0 -1 1831 -4.359169e-03</internalNodes><leafValues>0.067244 -0.054364</leafValues></_>
<_><internalNodes>0 -1 1832 -2.552783e-03</internalNodes><leafValues>0.061583 -0.061214</leafValues></_>
<_><internalNodes>0 -1 1833 -2.913727e-03</internalNodes><leafValues>0.083138 -0.042720</leafValues></_>
<_><internalNodes>0 -1 1834 -4.682368e-03</internalNodes><leafValues>-0.135850 0.025586</leafValues></_>
<_><internalNodes>0 -1 1835 1.285031e-01</internalNodes><leafValues>-0.035357 0.096691</leafValues></_>
<_><internalNodes>0 -1 1836 -6.584038e-02</internalNodes><leafValues>0.209857 -0.017268</leafValues></_>
<_><internalNodes>0 -1 1837 -2.605593e-02</internalNodes><leafValues>0.261145 -0.013431</leafValues></_>
<_><internalNodes>0 -1 1838 -8.934040e-02</internalNodes><leafValues>-0.142422 0.025145</leafValues></_>
<_><internalNodes>0 -1 1839 -2.154100e-02</internalNodes><leafValues>-0.207008 0.017332</leafValues></_>
<_><internalNodes>0 -1 1840 -2.336778e-01</internalNodes><leafValues>0.225157 -0.017069</leafValues></_>
<_><internalNodes>0 -1 1841 -1.718370e-02</internalNodes><leafValues>0.084986 -0.046816</leafValues></_>
<_><internalNodes>0 -1 1842 6.266762e-02</internalNodes><leafValues>-0.020035 0.215792</leafValues></_>
<_><internalNodes>0 -1 1843 9.120928e-03</internalNodes><leafValues>0.013381 -0.261739</leafValues></_>
<_><internalNodes>0 -1 1844 2.170438e-03</internalNodes><leafValues>-0.035067 0.091312</leafValues></_>
<_><internalNodes>0 -1 1845 -5.199669e-03</internalNodes><leafValues>0.106938 -0.028847</leafValues></_>
<_><internalNodes>0 -1 1846 2.272420e-02</internalNodes><leafValues>-0.066366 0.063703</leafValues></_>
<_><internalNodes>0 -1 1847 7.303269e-03</internalNodes><leafValues>-0.044404 0.095475</leafValues></_>
<_><internalNodes>0 -1 1848 7.854407e-02</internalNodes><leafValues>-0.045040 0.075875</leafValues></_>
<_><internalNodes>0 -1 1849 -1.069976e-03</internalNodes><leafValues>0.092390 -0.037520</leafValues></_>
<_><internalNodes>0 -1 1850 -1.116647e-03</internalNodes><leafValues>0.080785 -0.045098</leafValues></_>
<_><internalNodes>0 -1 1851 7.664237e-03</internalNodes><leafValues>0.014772 -0.250060</leafValues></_>
<_><internalNodes>0 -1 1852 -4.136844e-03</internalNodes><leafValues>0.098059 -0.034418</leafValues></_>
<_><internalNodes>0 -1 1853 2.683090e-03</internalNodes><leafValues>-0.052170 0.082536</leafValues></_>
<_><internalNodes>0 -1 1854 9.188394e-02</internalNodes><leafValues>-0.015824 0.199945</leafValues></_>
<_><internalNodes>0 -1 1855 1.235406e-02</internalNodes><leafValues>0.023559 -0.160644</leafValues></_>
<_><internalNodes>0 -1 1856 -1.225291e-03</internalNodes><leafValues>0.096186 -0.038427</leafValues></_>
<_><internalNodes>0 -1 1857 -6.019956e-03</internalNodes><leafValues>0.087605 -0.047090</leafValues></_>
<_><internalNodes>0 -1 1858 -4.907094e-03</internalNodes><leafValues>-0.092573 0.041237</leafValues></_>
</weakClassifiers></_>
<_><stageThreshold>-9.103271e-01</stageThreshold><weakClassifiers>
<_><internalNodes>0 -1 1859 9.356471e-03</internalNodes><leafValues>-0.196352 0.100946</leafValues></_>
<_><internalNodes>0 -1 1860 1.503252e-02</internalNodes><leafValues>-0.125764 0.130874</leafValues></_>
<_><internalNodes>0 -1 1861 -5.885541e-02</internalNodes><leafValues>0.128410 -0.125805</leafValues></_>
<_><internalNodes>0 -1 1862 1.017289e-03</internalNodes><leafValues>-0.097769 0.141694</leafValues></_>
<_><internalNodes>0 -1 1863 -1.751257e-03</internalNodes><leafValues>0.075576 -0.154647</leafValues></_>
<_><internalNodes>0 -1 1864 1.510994e-04</internalNodes><leafValues>-0.139045 0.082002</leafValues></_>
<_><internalNodes>0 -1 1865 5.839390e-02</internalNodes><leafValues>-0.078855 0.133392</leafValues></_>
<_><internalNodes>0 -1 1866 1.542590e-02</internalNodes><leafValues>-0.060646 0.163209</leafValues></_>
<_><internalNodes>0 -1 1867 -1.186085e-02</internalNodes><leafValues>0.164638 -0.057156</leafValues></_>
<_><internalNodes>0 -1 1868 2.072902e-02</internalNodes><leafValues>-0.058073 0.173783</leafValues></_>
<_><internalNodes>0 -1 1869 1.616906e-02</internalNodes><leafValues>-0.172154 0.056878</leafValues></_>
<_><internalNodes>0 -1 1870 4.010202e-03</internalNodes><leafValues>-0.065535 0.129729</leafValues></_>
<_><internalNodes>0 -1 1871 2.546434e-02</internalNodes><leafValues>-0.057356 0.153234</leafValues></_>
<_><internalNodes>0 -1 1872 1.850821e-03</internalNodes><leafValues>-0.043661 0.190236</leafValues></_>
<_><internalNodes>0 -1 1873 1.549421e-02</internalNodes><leafValues>-0.066537 0.121794</leafValues></_>
<_><internalNodes>0 -1 1874 -3.712101e-03</internalNodes><leafValues>0.184969 -0.042609</leafValues></_>
<_><internalNodes>0 -1 1875 1.012582e-02</internalNodes><leafValues>0.036493 -0.223703</leafValues></_>
<_><internalNodes>0 -1 1876 -1.115302e-03</internalNodes><leafValues>0.087244 -0.091372</leafValues></_>
<_><internalNodes>0 -1 1877 2.307605e-02</internalNodes><leafValues>0.025724 -0.307667</leafValues></_>
<_><internalNodes>0 -1 1878 -7.425828e-04</internalNodes><leafValues>0.082774 -0.089519</leafValues></_>
<_><internalNodes>0 -1 1879 -1.696323e-02</internalNodes><leafValues>0.237598 -0.030038</leafValues></_>
<_><internalNodes>0 -1 1880 9.927668e-02</internalNodes><leafValues>-0.097374 0.073711</leafValues></_>
<_><internalNodes>0 -1 1881 -2.090944e-03</internalNodes><leafValues>0.127534 -0.053187</leafValues></_>
<_><internalNodes>0 -1 1882 -4.547557e-03</internalNodes><leafValues>-0.278937 0.023550</leafValues></_>
<_><internalNodes>0 -1 1883 2.450006e-03</internalNodes><leafValues>0.046781 -0.136744</leafValues></_>
<_><internalNodes>0 -1 1884 8.871070e-02</internalNodes><leafValues>0.019913 -0.311379</leafValues></_>
<_><internalNodes>0 -1 1885 -9.458338e-02</internalNodes><leafValues>-0.307621 0.021609</leafValues></_>
<_><internalNodes>0 -1 1886 3.844568e-03</internalNodes><leafValues>-0.028850 0.219744</leafValues></_>
<_><internalNodes>0 -1 1887 -1.896819e-02</internalNodes><leafValues>0.097320 -0.060630</leafValues></_>
<_><internalNodes>0 -1 1888 -7.167442e-04</internalNodes><leafValues>0.081480 -0.072885</leafValues></_>
<_><internalNodes>0 -1 1889 -8.506663e-03</internalNodes><leafValues>0.141255 -0.045182</leafValues></_>
<_><internalNodes>0 -1 1890 -3.342943e-02</internalNodes><leafValues>-0.214532 0.027530</leafValues></_>
<_><internalNodes>0 -1 1891 -1.789526e-03</internalNodes><leafValues>0.129019 -0.041576</leafValues></_>
<_><internalNodes>0 -1 1892 -1.730783e-03</internalNodes><leafValues>-0.099809 0.051561</leafValues></_>
<_><internalNodes>0 -1 1893 1.168357e-03</internalNodes><leafValues>-0.053589 0.098901</leafValues></_>
<_><internalNodes>0 -1 1894 -6.570502e-03</internalNodes><leafValues>0.077841 -0.068213</leafValues></_>
<_><internalNodes>0 -1 1895 5.646484e-03</internalNodes><leafValues>-0.051603 0.103657</leafValues></_>
<_><internalNodes>0 -1 1896 1.156660e-02</internalNodes><leafValues>-0.061259 0.094171</leafValues></_>
<_><internalNodes>0 -1 1897 9.124763e-02</internalNodes><leafValues>-0.052844 0.139870</leafValues></_>
<_><internalNodes>0 -1 1898 -3.196260e-02</internalNodes><leafValues>-0.199630 0.028085</leafValues></_>
<_><internalNodes>0 -1 1899 -2.795404e-03</internalNodes><leafValues>0.138455 -0.040375</leafValues></_>
<_><internalNodes>0 -1 1900 9.636478e-03</internalNodes><leafValues>-0.041916 0.127743</leafValues></_>
<_><internalNodes>0 -1 1901 1.475204e-01</internalNodes><leafValues>0.015201 -0.351360</leafValues></_>
<_><internalNodes>0 -1 1902 4.652636e-03</internalNodes><leafValues>-0.043574 0.115124</leafValues></_>
<_><internalNodes>0 -1 1903 3.237204e-03</internalNodes><leafValues>-0.064062 0.093093</leafValues></_>
<_><internalNodes>0 -1 1904 1.138972e-03</internalNodes><leafValues>-0.061668 0.112295</leafValues></_>
<_><internalNodes>0 -1 1905 3.134833e-03</internalNodes><leafValues>-0.042978 0.116862</leafValues></_>
<_><internalNodes>0 -1 1906 3.606738e-03</internalNodes><leafValues>0.017914 -0.286501</leafValues></_>
<_><internalNodes>0 -1 1907 -1.591562e-03</internalNodes><leafValues>0.071718 -0.065227</leafValues></_>
<_><internalNodes>0 -1 1908 1.947017e-02</internalNodes><leafValues>-0.044056 0.115491</leafValues></_>
<_><internalNodes>0 -1 1909 1.101577e-02</internalNodes><leafValues>-0.053565 0.110087</leafValues></_>
<_><internalNodes>0 -1 1910 1.798760e-02</internalNodes><leafValues>-0.041672 0.122959</leafValues></_>
<_><internalNodes>0 -1 1911 -3.059505e-03</internalNodes><leafValues>0.087422 -0.053183</leafValues></_>
<_><internalNodes>0 -1 1912 7.143426e-03</internalNodes><leafValues>0.017906 -0.267627</leafValues></_>
<_><internalNodes>0 -1 1913 1.318799e-03</internalNodes><leafValues>-0.048523 0.102842</leafValues></_>
<_><internalNodes>0 -1 1914 3.884198e-03</internalNodes><leafValues>-0.050423 0.098015</leafValues></_>
<_><internalNodes>0 -1 1915 -3.504290e-03</internalNodes><leafValues>0.192834 -0.026115</leafValues></_>
<_><internalNodes>0 -1 1916 7.769720e-03</internalNodes><leafValues>-0.106846 0.048875</leafValues></_>
<_><internalNodes>0 -1 1917 -6.626272e-02</internalNodes><leafValues>0.251552 -0.019778</leafValues></_>
<_><internalNodes>0 -1 1918 3.677690e-03</internalNodes><leafValues>0.026931 -0.185818</leafValues></_>
<_><internalNodes>0 -1 1919 -1.381943e-02</internalNodes><leafValues>0.215028 -0.029565</leafValues></_>
<_><internalNodes>0 -1 1920 3.763200e-03</internalNodes><leafValues>-0.047494 0.096787</leafValues></_>
<_><internalNodes>0 -1 1921 8.419011e-02</internalNodes><leafValues>0.020239 -0.230631</leafValues></_>
<_><internalNodes>0 -1 1922 1.503636e-02</internalNodes><leafValues>0.014623 -0.311563</leafValues></_>
<_><internalNodes>0 -1 1923 8.980023e-03</internalNodes><leafValues>-0.147746 0.030236</leafValues></_>
<_><internalNodes>0 -1 1924 -2.978547e-03</internalNodes><leafValues>0.095503 -0.050700</leafValues></_>
<_><internalNodes>0 -1 1925 -6.834789e-02</internalNodes><leafValues>-0.280959 0.016222</leafValues></_>
<_><internalNodes>0 -1 1926 2.727529e-02</internalNodes><leafValues>-0.029364 0.147290</leafValues></_>
<_><internalNodes>0 -1 1927 6.552862e-03</internalNodes><leafValues>-0.039532 0.104942</leafValues></_>
<_><internalNodes>0 -1 1928 -2.354365e-02</internalNodes><leafValues>-0.264338 0.015403</leafValues></_>
<_><internalNodes>0 -1 1929 -5.034416e-04</internalNodes><leafValues>0.060488 -0.070198</leafValues></_>
<_><internalNodes>0 -1 1930 7.100672e-02</internalNodes><leafValues>0.014761 -0.272359</leafValues></_>
<_><internalNodes>0 -1 1931 3.002490e-02</internalNodes><leafValues>-0.014467 0.298930</leafValues></_>
<_><internalNodes>0 -1 1932 -2.058083e-02</internalNodes><leafValues>0.174528 -0.022434</leafValues></_>
<_><internalNodes>0 -1 1933 4.077659e-03</internalNodes><leafValues>0.017562 -0.232134</leafValues></_>
<_><internalNodes>0 -1 1934 5.256002e-02</internalNodes><leafValues>-0.087954 0.046438</leafValues></_>
<_><internalNodes>0 -1 1935 4.599136e-01</internalNodes><leafValues>0.016146 -0.306257</leafValues></_>
<_><internalNodes>0 -1 1936 7.314209e-02</internalNodes><leafValues>-0.017911 0.232302</leafValues></_>
<_><internalNodes>0 -1 1937 6.599711e-02</internalNodes><leafValues>0.019741 -0.228339</leafValues></_>
<_><internalNodes>0 -1 1938 -3.066404e-03</internalNodes><leafValues>0.034253 -0.120816</leafValues></_>
<_><internalNodes>0 -1 1939 -2.104462e-02</internalNodes><leafValues>-0.106606 0.038950</leafValues></_>
<_><internalNodes>0 -1 1940 -1.796915e-04</internalNodes><leafValues>0.061217 -0.072736</leafValues></_>
<_><internalNodes>0 -1 1941 -4.983305e-04</internalNodes><leafValues>0.098580 -0.049691</leafValues></_>
<_><internalNodes>0 -1 1942 4.071461e-04</internalNodes><leafValues>-0.058630 0.069650</leafValues></_>
<_><internalNodes>0 -1 1943 -1.093655e-04</internalNodes><leafValues>0.048006 -0.087297</leafValues></_>
<_><internalNodes>0 -1 1944 4.874015e-03</internalNodes><leafValues>0.019598 -0.209332</leafValues></_>
<_><internalNodes>0 -1 1945 9.598888e-03</internalNodes><leafValues>-0.039017 0.116865</leafValues></_>
<_><internalNodes>0 -1 1946 -1.071144e-02</internalNodes><leafValues>0.072638 -0.060699</leafValues></_>
<_><internalNodes>0 -1 1947 -2.882404e-03</internalNodes><leafValues>0.072320 -0.057358</leafValues></_>
<_><internalNodes>0 -1 1948 -6.519026e-03</internalNodes><leafValues>-0.286491 0.017831</leafValues></_>
<_><internalNodes>0 -1 1949 -1.670517e-02</internalNodes><leafValues>0.145147 -0.030041</leafValues></_>
<_><internalNodes>0 -1 1950 2.523000e-02</internalNodes><leafValues>-0.014084 0.273522</leafValues></_>
<_><internalNodes>0 -1 1951 -9.759931e-03</internalNodes><leafValues>-0.257793 0.015702</leafValues></_>
<_><internalNodes>0 -1 1952 6.436776e-03</internalNodes><leafValues>0.019399 -0.196224</leafValues></_>
<_><internalNodes>0 -1 1953 -5.520178e-03</internalNodes><leafValues>-0.168848 0.024538</leafValues></_>
<_><internalNodes>0 -1 1954 -4.322185e-03</internalNodes><leafValues>0.113082 -0.034893</leafValues></_>
<_><internalNodes>0 -1 1955 7.412256e-02</internalNodes><leafValues>-0.053865 0.073371</leafValues></_>
<_><internalNodes>0 -1 1956 -1.788449e-02</internalNodes><leafValues>0.182503 -0.022806</leafValues></_>
<_><internalNodes>0 -1 1957 -5.337669e-03</internalNodes><leafValues>0.034230 -0.129919</leafValues></_>
<_><internalNodes>0 -1 1958 9.980271e-02</internalNodes><leafValues>-0.019691 0.242906</leafValues></_>
<_><internalNodes>0 -1 1959 5.745338e-03</internalNodes><leafValues>0.017226 -0.242457</leafValues></_>
<_><internalNodes>0 -1 1960 -5.000667e-05</internalNodes><leafValues>0.066746 -0.061503</leafValues></_>
<_><internalNodes>0 -1 1961 -1.561759e-02</internalNodes><leafValues>-0.194271 0.025831</leafValues></_>
<_><internalNodes>0 -1 1962 4.963919e-03</internalNodes><leafValues>-0.023625 0.183573</leafValues></_>
<_><internalNodes>0 -1 1963 3.459560e-03</internalNodes><leafValues>0.047554 -0.077976</leafValues></_>
<_><internalNodes>0 -1 1964 -3.306402e-03</internalNodes><leafValues>0.100777 -0.038522</leafValues></_>
<_><internalNodes>0 -1 1965 -5.237205e-03</internalNodes><leafValues>0.132410 -0.027610</leafValues></_>
<_><internalNodes>0 -1 1966 -2.203968e-01</internalNodes><leafValues>-0.282304 0.018152</leafValues></_>
<_><internalNodes>0 -1 1967 4.717700e-02</internalNodes><leafValues>0.016506 -0.207971</leafValues></_>
<_><internalNodes>0 -1 1968 -1.681170e-03</internalNodes><leafValues>0.095756 -0.037371</leafValues></_>
<_><internalNodes>0 -1 1969 7.746832e-03</internalNodes><leafValues>-0.112888 0.034959</leafValues></_>
<_><internalNodes>0 -1 1970 8.526088e-02</internalNodes><leafValues>0.025224 -0.140177</leafValues></_>
<_><internalNodes>0 -1 1971 8.567618e-03</internalNodes><leafValues>-0.060342 0.084900</leafValues></_>
<_><internalNodes>0 -1 1972 2.585577e-02</internalNodes><leafValues>0.016396 -0.230227</leafValues></_>
<_><internalNodes>0 -1 1973 3.512325e-03</internalNodes><leafValues>-0.042685 0.097121</leafValues></_>
<_><internalNodes>0 -1 1974 -6.570427e-03</internalNodes><leafValues>0.095121 -0.047446</leafValues></_>
<_><internalNodes>0 -1 1975 5.949186e-03</internalNodes><leafValues>0.014112 -0.275547</leafValues></_>
<_><internalNodes>0 -1 1976 3.278212e-03</internalNodes><leafValues>-0.066002 0.054584</leafValues></_>
<_><internalNodes>0 -1 1977 -1.758313e-02</internalNodes><leafValues>-0.227721 0.015692</leafValues></_>
<_><internalNodes>0 -1 1978 1.755601e-02</internalNodes><leafValues>-0.012874 0.292281</leafValues></_>
<_><internalNodes>0 -1 1979 -3.247546e-05</internalNodes><leafValues>0.046994 -0.075471</leafValues></_>
<_><internalNodes>0 -1 1980 2.181388e-04</internalNodes><leafValues>-0.057089 0.064406</leafValues></_>
<_><internalNodes>0 -1 1981 1.283189e-02</internalNodes><leafValues>0.015186 -0.249623</leafValues></_>
<_><internalNodes>0 -1 1982 6.401955e-02</internalNodes><leafValues>-0.017009 0.198486</leafValues></_>
<_><internalNodes>0 -1 1983 3.917747e-02</internalNodes><leafValues>0.016550 -0.241327</leafValues></_>
<_><internalNodes>0 -1 1984 2.302604e-02</internalNodes><leafValues>-0.036196 0.096149</leafValues></_>
<_><internalNodes>0 -1 1985 -3.816308e-02</internalNodes><leafValues>0.260279 -0.013731</leafValues></_>
<_><internalNodes>0 -1 1986 7.778929e-03</internalNodes><leafValues>0.015802 -0.220227</leafValues></_>
<_><internalNodes>0 -1 1987 -2.143501e-03</internalNodes><leafValues>0.113231 -0.029490</leafValues></_>
<_><internalNodes>0 -1 1988 -4.284878e-02</internalNodes><leafValues>0.062769 -0.051761</leafValues></_>
<_><internalNodes>0 -1 1989 8.894063e-02</internalNodes><leafValues>0.015188 -0.252566</leafValues></_>
<_><internalNodes>0 -1 1990 -6.672285e-02</internalNodes><leafValues>0.246918 -0.015678</leafValues></_>
<_><internalNodes>0 -1 1991 5.900691e-02</internalNodes><leafValues>0.017813 -0.206919</leafValues></_>
<_><internalNodes>0 -1 1992 -7.300630e-02</internalNodes><leafValues>0.236172 -0.016392</leafValues></_>
<_><internalNodes>0 -1 1993 4.600130e-02</internalNodes><leafValues>-0.083935 0.045310</leafValues></_>
<_><internalNodes>0 -1 1994 1.767923e-02</internalNodes><leafValues>-0.044424 0.083219</leafValues></_>
<_><internalNodes>0 -1 1995 -5.067600e-03</internalNodes><leafValues>0.110092 -0.035542</leafValues></_>
<_><internalNodes>0 -1 1996 -2.557202e-03</internalNodes><leafValues>0.091446 -0.038955</leafValues></_>
<_><internalNodes>0 -1 1997 -1.307172e-02</internalNodes><leafValues>-0.219274 0.017363</leafValues></_>
<_><internalNodes>0 -1 1998 4.643069e-03</internalNodes><leafValues>-0.042218 0.086014</leafValues></_>
<_><internalNodes>0 -1 1999 2.902658e-03</internalNodes><leafValues>-0.052870 0.084079</leafValues></_>
<_><internalNodes>0 -1 2000 2.311139e-02</internalNodes><leafValues>0.014068 -0.253001</leafValues></_>
<_><internalNodes>0 -1 2001 6.526218e-03</internalNodes><leafValues>-0.030093 0.117644</leafValues></_>
<_><internalNodes>0 -1 2002 4.864441e-03</internalNodes><leafValues>0.014850 -0.236695</leafValues></_>
<_><internalNodes>0 -1 2003 -1.770431e-02</internalNodes><leafValues>0.107288 -0.033710</leafValues></_>
<_><internalNodes>0 -1 2004 1.767026e-02</internalNodes><leafValues>0.023314 -0.149358</leafValues></_>
<_><internalNodes>0 -1 2005 7.444487e-04</internalNodes><leafValues>-0.063530 0.054244</leafValues></_>
<_><internalNodes>0 -1 2006 -5.974411e-03</internalNodes><leafValues>-0.296556 0.011445</leafValues></_>
<_><internalNodes>0 -1 2007 2.256768e-03</internalNodes><leafValues>-0.050886 0.067842</leafValues></_>
<_><internalNodes>0 -1 2008 -1.980661e-02</internalNodes><leafValues>-0.198461 0.018467</leafValues></_>
</weakClassifiers></_>
<_><stageThreshold>-8.923548e-01</stageThreshold><weakClassifiers>
<_><internalNodes>0 -1 2009 1.726615e-01</internalNodes><leafValues>-0.081683 0.244413</leafValues></_>
<_><internalNodes>0 -1 2010 -1.879877e-02</internalNodes><leafValues>0.204226 -0.083658</leafValues></_>
<_><internalNodes>0 -1 2011 -4.457517e-04</internalNodes><leafValues>0.107095 -0.128220</leafValues></_>
<_><internalNodes>0 -1 2012 -2.022339e-03</internalNodes><leafValues>0.085422 -0.144416</leafValues></_>
<_><internalNodes>0 -1 2013 6.210671e-04</internalNodes><leafValues>-0.097550 0.109216</leafValues></_>
<_><internalNodes>0 -1 2014 -3.788775e-03</internalNodes><leafValues>0.075560 -0.134882</leafValues></_>
<_><internalNodes>0 -1 2015 2.123437e-02</internalNodes><leafValues>-0.111636 0.098355</leafValues></_>
<_><internalNodes>0 -1 2016 2.038364e-02</internalNodes><leafValues>-0.137314 0.074165</leafValues></_>
<_><internalNodes>0 -1 2017 -1.833498e-02</internalNodes><leafValues>0.087694 -0.110617</leafValues></_>
<_><internalNodes>0 -1 2018 2.685742e-03</internalNodes><leafValues>-0.062293 0.141936</leafValues></_>
<_><internalNodes>0 -1 2019 1.423949e-02</internalNodes><leafValues>-0.104893 0.086518</leafValues></_>
<_><internalNodes>0 -1 2020 3.147622e-02</internalNodes><leafValues>-0.040252 0.215247</leafValues></_>
<_><internalNodes>0 -1 2021 1.137000e-02</internalNodes><leafValues>-0.146236 0.051405</leafValues></_>
<_><internalNodes>0 -1 2022 -1.816882e-03</internalNodes><leafValues>0.116469 -0.062544</leafValues></_>
<_><internalNodes>0 -1 2023 -1.606530e-03</internalNodes><leafValues>0.134562 -0.044898</leafValues></_>
<_><internalNodes>0 -1 2024 -1.062551e-02</internalNodes><leafValues>0.113425 -0.051915</leafValues></_>
<_><internalNodes>0 -1 2025 -6.535007e-03</internalNodes><leafValues>-0.257993 0.024942</leafValues></_>
<_><internalNodes>0 -1 2026 4.423739e-03</internalNodes><leafValues>-0.095966 0.064274</leafValues></_>
<_><internalNodes>0 -1 2027 -2.162798e-03</internalNodes><leafValues>0.109732 -0.064650</leafValues></_>
<_><internalNodes>0 -1 2028 -1.943655e-02</internalNodes><leafValues>-0.168994 0.042662</leafValues></_>
<_><internalNodes>0 -1 2029 7.647590e-04</internalNodes><leafValues>-0.101068 0.058743</leafValues></_>
<_><internalNodes>0 -1 2030 2.547682e-02</internalNodes><leafValues>-0.014848 0.368409</leafValues></_>
<_><internalNodes>0 -1 2031 -2.192630e-03</internalNodes><leafValues>0.103496 -0.051311</leafValues></_>
<_><internalNodes>0 -1 2032 1.860835e-02</internalNodes><leafValues>0.028162 -0.190730</leafValues></_>
<_><internalNodes>0 -1 2033 -6.220950e-03</internalNodes><leafValues>0.136580 -0.041941</leafValues></_>
<_><internalNodes>0 -1 2034 3.365474e-03</internalNodes><leafValues>-0.051761 0.138311</leafValues></_>
<_><internalNodes>0 -1 2035 -5.633129e-03</internalNodes><leafValues>0.153530 -0.035733</leafValues></_>
<_><internalNodes>0 -1 2036 2.874212e-03</internalNodes><leafValues>-0.065795 0.077392</leafValues></_>
<_><internalNodes>0 -1 2037 -4.309996e-03</internalNodes><leafValues>-0.265735 0.019851</leafValues></_>
<_><internalNodes>0 -1 2038 3.834987e-03</internalNodes><leafValues>-0.041052 0.123303</leafValues></_>
<_><internalNodes>0 -1 2039 3.530049e-02</internalNodes><leafValues>0.025191 -0.203003</leafValues></_>
<_><internalNodes>0 -1 2040 4.915239e-04</internalNodes><leafValues>-0.075502 0.067165</leafValues></_>
<_><internalNodes>0 -1 2041 3.822123e-03</internalNodes><leafValues>-0.055739 0.089598</leafValues></_>
<_><internalNodes>0 -1 2042 2.080646e-02</internalNodes><leafValues>0.018295 -0.280005</leafValues></_>
<_><internalNodes>0 -1 2043 3.189509e-02</internalNodes><leafValues>-0.027764 0.173313</leafValues></_>
<_><internalNodes>0 -1 2044 2.483563e-03</internalNodes><leafValues>-0.052348 0.094696</leafValues></_>
<_><internalNodes>0 -1 2045 -2.426174e-02</internalNodes><leafValues>0.099354 -0.054303</leafValues></_>
<_><internalNodes>0 -1 2046 3.571601e-03</internalNodes><leafValues>-0.051715 0.124656</leafValues></_>
<_><internalNodes>0 -1 2047 4.830511e-03</internalNodes><leafValues>-0.135213 0.034164</leafValues></_>
<_><internalNodes>0 -1 2048 -7.363191e-02</internalNodes><leafValues>0.270609 -0.020059</leafValues></_>
<_><internalNodes>0 -1 2049 -3.317742e-03</internalNodes><leafValues>0.098324 -0.050016</leafValues></_>
<_><internalNodes>0 -1 2050 8.221665e-03</internalNodes><leafValues>0.018681 -0.255984</leafValues></_>
<_><internalNodes>0 -1 2051 -4.150622e-03</internalNodes><leafValues>-0.181918 0.028351</leafValues></_>
<_><internalNodes>0 -1 2052 -3.236128e-03</internalNodes><leafValues>0.117333 -0.039013</leafValues></_>
<_><internalNodes>0 -1 2053 9.375678e-04</internalNodes><leafValues>-0.046735 0.095475</leafValues></_>
<_><internalNodes>0 -1 2054 1.654722e-02</internalNodes><leafValues>-0.042966 0.103443</leafValues></_>
<_><internalNodes>0 -1 2055 -1.560282e-02</internalNodes><leafValues>-0.134685 0.033146</leafValues></_>
<_><internalNodes>0 -1 2056 5.885114e-03</internalNodes><leafValues>-0.051753 0.093137</leafValues></_>
<_><internalNodes>0 -1 2057 2.234829e-02</internalNodes><leafValues>-0.020478 0.224609</leafValues></_>
<_><internalNodes>0 -1 2058 -2.626953e-02</internalNodes><leafValues>-0.295502 0.015890</leafValues></_>
<_><internalNodes>0 -1 2059 -2.760841e-03</internalNodes><leafValues>0.099270 -0.044177</leafValues></_>
<_><internalNodes>0 -1 2060 5.229385e-03</internalNodes><leafValues>0.018322 -0.224884</leafValues></_>
<_><internalNodes>0 -1 2061 1.521678e-03</internalNodes><leafValues>-0.043070 0.099761</leafValues></_>
<_><internalNodes>0 -1 2062 -1.127711e-02</internalNodes><leafValues>0.154116 -0.026563</leafValues></_>
<_><internalNodes>0 -1 2063 1.127033e-02</internalNodes><leafValues>-0.066872 0.087677</leafValues></_>
<_><internalNodes>0 -1 2064 -1.777479e-02</internalNodes><leafValues>-0.236559 0.019691</leafValues></_>
<_><internalNodes>0 -1 2065 7.363211e-02</internalNodes><leafValues>-0.069043 0.071258</leafValues></_>
<_><internalNodes>0 -1 2066 3.922408e-01</internalNodes><leafValues>0.017816 -0.264659</leafValues></_>
<_><internalNodes>0 -1 2067 -1.494928e-03</internalNodes><leafValues>0.110442 -0.040822</leafValues></_>
<_><internalNodes>0 -1 2068 3.106313e-03</internalNodes><leafValues>-0.042317 0.126241</leafValues></_>
<_><internalNodes>0 -1 2069 2.946451e-02</internalNodes><leafValues>-0.055900 0.073661</leafValues></_>
<_><internalNodes>0 -1 2070 2.472930e-01</internalNodes><leafValues>0.015133 -0.280247</leafValues></_>
<_><internalNodes>0 -1 2071 -3.536996e-02</internalNodes><leafValues>-0.225833 0.019344</leafValues></_>
<_><internalNodes>0 -1 2072 6.338768e-02</internalNodes><leafValues>0.018744 -0.214504</leafValues></_>
<_><internalNodes>0 -1 2073 -1.461191e-03</internalNodes><leafValues>0.112139 -0.038678</leafValues></_>
<_><internalNodes>0 -1 2074 8.096861e-03</internalNodes><leafValues>0.016195 -0.248846</leafValues></_>
<_><internalNodes>0 -1 2075 -1.264377e-03</internalNodes><leafValues>0.058542 -0.067244</leafValues></_>
<_><internalNodes>0 -1 2076 -2.714716e-02</internalNodes><leafValues>0.081640 -0.047293</leafValues></_>
<_><internalNodes>0 -1 2077 4.117851e-02</internalNodes><leafValues>0.017708 -0.257728</leafValues></_>
<_><internalNodes>0 -1 2078 -1.227192e-02</internalNodes><leafValues>-0.232035 0.016946</leafValues></_>
<_><internalNodes>0 -1 2079 -9.403696e-03</internalNodes><leafValues>0.075582 -0.051137</leafValues></_>
<_><internalNodes>0 -1 2080 7.300986e-05</internalNodes><leafValues>-0.062058 0.062510</leafValues></_>
<_><internalNodes>0 -1 2081 1.039045e-03</internalNodes><leafValues>-0.051782 0.071127</leafValues></_>
<_><internalNodes>0 -1 2082 3.237033e-03</internalNodes><leafValues>0.015777 -0.232945</leafValues></_>
<_><internalNodes>0 -1 2083 -1.595261e-03</internalNodes><leafValues>0.105907 -0.035007</leafValues></_>
<_><internalNodes>0 -1 2084 -4.965387e-02</internalNodes><leafValues>-0.158761 0.022231</leafValues></_>
<_><internalNodes>0 -1 2085 -3.597142e-03</internalNodes><leafValues>0.158637 -0.023024</leafValues></_>
<_><internalNodes>0 -1 2086 1.384752e-03</internalNodes><leafValues>-0.050059 0.077829</leafValues></_>
<_><internalNodes>0 -1 2087 6.234990e-03</internalNodes><leafValues>0.015424 -0.258804</leafValues></_>
<_><internalNodes>0 -1 2088 6.013316e-02</internalNodes><leafValues>0.011728 -0.296552</leafValues></_>
<_><internalNodes>0 -1 2089 -1.598839e-02</internalNodes><leafValues>-0.143284 0.026338</leafValues></_>
<_><internalNodes>0 -1 2090 9.167330e-03</internalNodes><leafValues>-0.049192 0.082448</leafValues></_>
<_><internalNodes>0 -1 2091 1.157960e-01</internalNodes><leafValues>0.015289 -0.321992</leafValues></_>
<_><internalNodes>0 -1 2092 -1.144467e-03</internalNodes><leafValues>0.050554 -0.072476</leafValues></_>
<_><internalNodes>0 -1 2093 -1.430272e-04</internalNodes><leafValues>0.037820 -0.114004</leafValues></_>
<_><internalNodes>0 -1 2094 -3.215422e-02</internalNodes><leafValues>0.211893 -0.019585</leafValues></_>
<_><internalNodes>0 -1 2095 2.022700e-04</internalNodes><leafValues>-0.076270 0.053257</leafValues></_>
<_><internalNodes>0 -1 2096 -7.799631e-03</internalNodes><leafValues>-0.220572 0.017228</leafValues></_>
<_><internalNodes>0 -1 2097 -6.750210e-03</internalNodes><leafValues>0.091292 -0.040420</leafValues></_>
<_><internalNodes>0 -1 2098 2.658452e-02</internalNodes><leafValues>0.022603 -0.173024</leafValues></_>
<_><internalNodes>0 -1 2099 1.681466e-01</internalNodes><leafValues>-0.017930 0.229751</leafValues></_>
<_><internalNodes>0 -1 2100 8.292734e-03</internalNodes><leafValues>0.017174 -0.220932</leafValues></_>
<_><internalNodes>0 -1 2101 8.826120e-05</internalNodes><leafValues>-0.069211 0.052532</leafValues></_>
<_><internalNodes>0 -1 2102 -1.073810e-02</internalNodes><leafValues>0.144531 -0.024058</leafValues></_>
<_><internalNodes>0 -1 2103 5.355464e-03</internalNodes><leafValues>-0.040116 0.097345</leafValues></_>
<_><internalNodes>0 -1 2104 6.614657e-03</internalNodes><leafValues>0.018021 -0.228700</leafValues></_>
<_><internalNodes>0 -1 2105 1.861586e-02</internalNodes><leafValues>0.014915 -0.238445</leafValues></_>
<_><internalNodes>0 -1 2106 5.264790e-03</internalNodes><leafValues>-0.042012 0.097171</leafValues></_>
<_><internalNodes>0 -1 2107 1.564912e-01</internalNodes><leafValues>0.016494 -0.225240</leafValues></_>
<_><internalNodes>0 -1 2108 5.133317e-04</internalNodes><leafValues>-0.117800 0.038170</leafValues></_>
<_><internalNodes>0 -1 2109 1.437531e-04</internalNodes><leafValues>-0.057913 0.069504</leafValues></_>
<_><internalNodes>0 -1 2110 5.509005e-02</internalNodes><leafValues>-0.014883 0.256462</leafValues></_>
<_><internalNodes>0 -1 2111 2.132678e-03</internalNodes><leafValues>-0.060723 0.061806</leafValues></_>
<_><internalNodes>0 -1 2112 -4.573713e-02</internalNodes><leafValues>-0.267338 0.013799</leafValues></_>
<_><internalNodes>0 -1 2113 9.168853e-02</internalNodes><leafValues>-0.025543 0.161135</leafValues></_>
<_><internalNodes>0 -1 2114 -8.775977e-03</internalNodes><leafValues>0.055695 -0.093577</leafValues></_>
<_><internalNodes>0 -1 2115 2.316230e-02</internalNodes><leafValues>0.014933 -0.240347</leafValues></_>
<_><internalNodes>0 -1 2116 -4.170444e-02</internalNodes><leafValues>0.231710 -0.015706</leafValues></_>
<_><internalNodes>0 -1 2117 3.038503e-02</internalNodes><leafValues>-0.065306 0.058882</leafValues></_>
<_><internalNodes>0 -1 2118 -9.554993e-03</internalNodes><leafValues>0.185402 -0.021381</leafValues></_>
<_><internalNodes>0 -1 2119 -5.102637e-03</internalNodes><leafValues>0.100070 -0.034953</leafValues></_>
<_><internalNodes>0 -1 2120 -3.228682e-02</internalNodes><leafValues>-0.291875 0.015393</leafValues></_>
<_><internalNodes>0 -1 2121 9.615214e-04</internalNodes><leafValues>-0.050873 0.068544</leafValues></_>
<_><internalNodes>0 -1 2122 -2.337192e-02</internalNodes><leafValues>-0.246406 0.014279</leafValues></_>
<_><internalNodes>0 -1 2123 -8.341117e-02</internalNodes><leafValues>-0.246659 0.013378</leafValues></_>
<_><internalNodes>0 -1 2124 5.192296e-03</internalNodes><leafValues>0.037575 -0.090869</leafValues></_>
<_><internalNodes>0 -1 2125 2.269434e-03</internalNodes><leafValues>0.023756 -0.148258</leafValues></_>
<_><internalNodes>0 -1 2126 -3.509061e-05</internalNodes><leafValues>0.082544 -0.049958</leafValues></_>
<_><internalNodes>0 -1 2127 9.711249e-05</internalNodes><leafValues>-0.068237 0.058022</leafValues></_>
<_><internalNodes>0 -1 2128 1.654947e-02</internalNodes><leafValues>-0.034526 0.099861</leafValues></_>
<_><internalNodes>0 -1 2129 -1.191410e-01</internalNodes><leafValues>-0.224163 0.015315</leafValues></_>
<_><internalNodes>0 -1 2130 9.036858e-03</internalNodes><leafValues>0.026771 -0.126445</leafValues></_>
<_><internalNodes>0 -1 2131 -2.041375e-02</internalNodes><leafValues>-0.206548 0.016154</leafValues></_>
<_><internalNodes>0 -1 2132 4.167186e-03</internalNodes><leafValues>-0.022614 0.142524</leafValues></_>
<_><internalNodes>0 -1 2133 -4.205032e-03</internalNodes><leafValues>0.043370 -0.076885</leafValues></_>
<_><internalNodes>0 -1 2134 -8.266358e-03</internalNodes><leafValues>-0.210181 0.015357</leafValues></_>
<_><internalNodes>0 -1 2135 4.118995e-03</internalNodes><leafValues>-0.028689 0.118423</leafValues></_>
<_><internalNodes>0 -1 2136 -4.253014e-03</internalNodes><leafValues>0.091577 -0.038316</leafValues></_>
<_><internalNodes>0 -1 2137 1.900212e-02</internalNodes><leafValues>0.019989 -0.178521</leafValues></_>
<_><internalNodes>0 -1 2138 -7.542746e-03</internalNodes><leafValues>-0.207642 0.014644</leafValues></_>
<_><internalNodes>0 -1 2139 -4.212998e-02</internalNodes><leafValues>0.115827 -0.026283</leafValues></_>
<_><internalNodes>0 -1 2140 -4.913776e-03</internalNodes><leafValues>-0.184616 0.016350</leafValues></_>
<_><internalNodes>0 -1 2141 1.708643e-03</internalNodes><leafValues>-0.040806 0.076282</leafValues></_>
<_><internalNodes>0 -1 2142 4.282714e-03</internalNodes><leafValues>-0.031888 0.091640</leafValues></_>
<_><internalNodes>0 -1 2143 8.752795e-03</internalNodes><leafValues>-0.035796 0.088601</leafValues></_>
<_><internalNodes>0 -1 2144 1.725181e-01</internalNodes><leafValues>-0.015599 0.201661</leafValues></_>
<_><internalNodes>0 -1 2145 2.588143e-02</internalNodes><leafValues>0.023105 -0.153229</leafValues></_>
<_><internalNodes>0 -1 2146 -7.260483e-02</internalNodes><leafValues>0.210877 -0.018365</leafValues></_>
<_><internalNodes>0 -1 2147 2.928728e-03</internalNodes><leafValues>-0.035599 0.089269</leafValues></_>
<_><internalNodes>0 -1 2148 -6.936415e-03</internalNodes><leafValues>0.127713 -0.027900</leafValues></_>
<_><internalNodes>0 -1 2149 1.844572e-03</internalNodes><leafValues>-0.041438 0.075750</leafValues></_>
<_><internalNodes>0 -1 2150 1.759337e-03</internalNodes><leafValues>-0.042828 0.070064</leafValues></_>
<_><internalNodes>0 -1 2151 9.508596e-02</internalNodes><leafValues>-0.032508 0.095716</leafValues></_>
<_><internalNodes>0 -1 2152 1.779998e-02</internalNodes><leafValues>-0.039957 0.085024</leafValues></_>
<_><internalNodes>0 -1 2153 -4.385381e-03</internalNodes><leafValues>0.165163 -0.023288</leafValues></_>
<_><internalNodes>0 -1 2154 1.988891e-01</internalNodes><leafValues>0.015102 -0.227018</leafValues></_>
<_><internalNodes>0 -1 2155 8.644552e-04</internalNodes><leafValues>-0.043303 0.072106</leafValues></_>
<_><internalNodes>0 -1 2156 4.741998e-03</internalNodes><leafValues>0.014831 -0.217840</leafValues></_>
<_><internalNodes>0 -1 2157 4.092686e-02</internalNodes><leafValues>-0.012015 0.250739</leafValues></_>
<_><internalNodes>0 -1 2158 2.469360e-02</internalNodes><leafValues>-0.026979 0.109925</leafValues></_>
</weakClassifiers></_>
<_><stageThreshold>-9.106707e-01</stageThreshold><weakClassifiers>
<_><internalNodes>0 -1 2159 7.146608e-02</internalNodes><leafValues>-0.209978 0.083556</leafValues></_>
<_><internalNodes>0 -1 2160 3.245221e-03</internalNodes><leafValues>-0.088997 0.157813</leafValues></_>
<_><internalNodes>0 -1 2161 -4.044829e-03</internalNodes><leafValues>0.089195 -0.125199</leafValues></_>
<_><internalNodes>0 -1 2162 -9.097289e-02</internalNodes><leafValues>0.107720 -0.104024</leafValues></_>
<_><internalNodes>0 -1 2163 9.381520e-03</internalNodes><leafValues>0.050662 -0.203052</leafValues></_>
<_><internalNodes>0 -1 2164 1.167344e-03</internalNodes><leafValues>-0.092321 0.099827</leafValues></_>
<_><internalNodes>0 -1 2165 4.962841e-03</internalNodes><leafValues>-0.087182 0.104837</leafValues></_>
<_><internalNodes>0 -1 2166 1.829688e-02</internalNodes><leafValues>-0.073474 0.125230</leafValues></_>
<_><internalNodes>0 -1 2167 -9.147150e-03</internalNodes><leafValues>0.132828 -0.057879</leafValues></_>
<_><internalNodes>0 -1 2168 6.271349e-03</internalNodes><leafValues>-0.058102 0.127189</leafValues></_>
<_><internalNodes>0 -1 2169 1.440723e-02</internalNodes><leafValues>-0.057826 0.126185</leafValues></_>
<_><internalNodes>0 -1 2170 3.179403e-04</internalNodes><leafValues>-0.091551 0.081135</leafValues></_>
<_><internalNodes>0 -1 2171 8.810239e-03</internalNodes><leafValues>0.039591 -0.173645</leafValues></_>
<_><internalNodes>0 -1 2172 6.996518e-03</internalNodes><leafValues>0.030165 -0.211930</leafValues></_>
<_><internalNodes>0 -1 2173 -3.952348e-02</internalNodes><leafValues>0.120670 -0.054087</leafValues></_>
<_><internalNodes>0 -1 2174 4.286097e-03</internalNodes><leafValues>-0.031955 0.208479</leafValues></_>
<_><internalNodes>0 -1 2175 -5.916937e-04</internalNodes><leafValues>0.107750 -0.058481</leafValues></_>
<_><internalNodes>0 -1 2176 -2.344086e-04</internalNodes><leafValues>0.104148 -0.060985</leafValues></_>
<_><internalNodes>0 -1 2177 -2.870305e-03</internalNodes><leafValues>0.144318 -0.042410</leafValues></_>
<_><internalNodes>0 -1 2178 2.790474e-01</internalNodes><leafValues>-0.023456 0.255735</leafValues></_>
<_><internalNodes>0 -1 2179 -8.867814e-04</internalNodes><leafValues>0.117135 -0.052376</leafValues></_>
<_><internalNodes>0 -1 2180 5.054937e-04</internalNodes><leafValues>-0.060200 0.098483</leafValues></_>
<_><internalNodes>0 -1 2181 -7.218970e-03</internalNodes><leafValues>0.046960 -0.121163</leafValues></_>
<_><internalNodes>0 -1 2182 1.182960e-03</internalNodes><leafValues>-0.070233 0.089086</leafValues></_>
<_><internalNodes>0 -1 2183 4.697280e-03</internalNodes><leafValues>-0.048044 0.109777</leafValues></_>
<_><internalNodes>0 -1 2184 1.954144e-02</internalNodes><leafValues>0.019475 -0.282633</leafValues></_>
<_><internalNodes>0 -1 2185 -3.932441e-02</internalNodes><leafValues>-0.153823 0.039994</leafValues></_>
<_><internalNodes>0 -1 2186 -1.210018e-02</internalNodes><leafValues>-0.266341 0.020278</leafValues></_>
<_><internalNodes>0 -1 2187 1.683044e-01</internalNodes><leafValues>-0.053876 0.099994</leafValues></_>
<_><internalNodes>0 -1 2188 3.114031e-01</internalNodes><leafValues>0.019385 -0.278307</leafValues></_>
<_><internalNodes>0 -1 2189 5.142556e-03</internalNodes><leafValues>-0.039970 0.134247</leafValues></_>
<_><internalNodes>0 -1 2190 -4.120065e-03</internalNodes><leafValues>0.107730 -0.046817</leafValues></_>
<_><internalNodes>0 -1 2191 3.553228e-03</internalNodes><leafValues>-0.048369 0.105305</leafValues></_>
<_><internalNodes>0 -1 2192 -3.077904e-03</internalNodes><leafValues>0.126291 -0.044023</leafValues></_>
<_><internalNodes>0 -1 2193 -1.523366e-03</internalNodes><leafValues>0.091343 -0.057550</leafValues></_>
<_><internalNodes>0 -1 2194 3.555538e-03</internalNodes><leafValues>-0.041750 0.108917</leafValues></_>
<_><internalNodes>0 -1 2195 -2.309097e-03</internalNodes><leafValues>0.129838 -0.048609</leafValues></_>
<_><internalNodes>0 -1 2196 4.089577e-03</internalNodes><leafValues>0.017154 -0.283743</leafValues></_>
<_><internalNodes>0 -1 2197 7.201885e-03</internalNodes><leafValues>-0.037777 0.123415</leafValues></_>
<_><internalNodes>0 -1 2198 -3.906025e-04</internalNodes><leafValues>0.080642 -0.057413</leafValues></_>
<_><internalNodes>0 -1 2199 -4.989638e-03</internalNodes><leafValues>-0.281529 0.016443</leafValues></_>
<_><internalNodes>0 -1 2200 7.626997e-03</internalNodes><leafValues>-0.037712 0.120113</leafValues></_>
<_><internalNodes>0 -1 2201 1.536457e-02</internalNodes><leafValues>-0.046636 0.097282</leafValues></_>
<_><internalNodes>0 -1 2202 3.795345e-02</internalNodes><leafValues>0.018271 -0.286398</leafValues></_>
<_><internalNodes>0 -1 2203 -3.122589e-02</internalNodes><leafValues>-0.230559 0.018451</leafValues></_>
<_><internalNodes>0 -1 2204 -8.571936e-03</internalNodes><leafValues>-0.257672 0.017314</leafValues></_>
<_><internalNodes>0 -1 2205 2.481497e-02</internalNodes><leafValues>-0.037672 0.124639</leafValues></_>
<_><internalNodes>0 -1 2206 1.787559e-04</internalNodes><leafValues>-0.073250 0.063229</leafValues></_>
<_><internalNodes>0 -1 2207 1.874706e-02</internalNodes><leafValues>-0.045801 0.101538</leafValues></_>
<_><internalNodes>0 -1 2208 -8.466552e-02</internalNodes><leafValues>0.241377 -0.019058</leafValues></_>
<_><internalNodes>0 -1 2209 6.040289e-02</internalNodes><leafValues>-0.023163 0.196795</leafValues></_>
<_><internalNodes>0 -1 2210 -2.159931e-02</internalNodes><leafValues>0.207756 -0.022138</leafValues></_>
<_><internalNodes>0 -1 2211 1.532369e-02</internalNodes><leafValues>-0.042851 0.111433</leafValues></_>
<_><internalNodes>0 -1 2212 1.283045e-02</internalNodes><leafValues>-0.041887 0.117893</leafValues></_>
<_><internalNodes>0 -1 2213 1.159553e-02</internalNodes><leafValues>-0.148749 0.034484</leafValues></_>
<_><internalNodes>0 -1 2214 4.925750e-03</internalNodes><leafValues>0.015945 -0.276060</leafValues></_>
<_><internalNodes>0 -1 2215 -7.083012e-03</internalNodes><leafValues>0.095624 -0.046685</leafValues></_>
<_><internalNodes>0 -1 2216 -4.670008e-03</internalNodes><leafValues>0.107625 -0.044022</leafValues></_>
<_><internalNodes>0 -1 2217 4.692303e-03</internalNodes><leafValues>-0.042510 0.107971</leafValues></_>
<_><internalNodes>0 -1 2218 -1.852526e-03</internalNodes><leafValues>0.105616 -0.045526</leafValues></_>
<_><internalNodes>0 -1 2219 9.783670e-02</internalNodes><leafValues>-0.017417 0.254178</leafValues></_>
<_><internalNodes>0 -1 2220 9.611012e-03</internalNodes><leafValues>-0.044411 0.094255</leafValues></_>
<_><internalNodes>0 -1 2221 2.482401e-03</internalNodes><leafValues>-0.058602 0.077000</leafValues></_>
<_><internalNodes>0 -1 2222 7.716940e-03</internalNodes><leafValues>0.017268 -0.251521</leafValues></_>
<_><internalNodes>0 -1 2223 -2.700819e-04</internalNodes><leafValues>0.062613 -0.066488</leafValues></_>
<_><internalNodes>0 -1 2224 1.457797e-03</internalNodes><leafValues>-0.050399 0.081344</leafValues></_>
<_><internalNodes>0 -1 2225 3.413813e-03</internalNodes><leafValues>-0.057339 0.068882</leafValues></_>
<_><internalNodes>0 -1 2226 1.941548e-03</internalNodes><leafValues>-0.047521 0.091465</leafValues></_>
<_><internalNodes>0 -1 2227 2.704890e-03</internalNodes><leafValues>-0.062743 0.078801</leafValues></_>
<_><internalNodes>0 -1 2228 -4.593207e-03</internalNodes><leafValues>0.159956 -0.025517</leafValues></_>
<_><internalNodes>0 -1 2229 -1.928682e-03</internalNodes><leafValues>0.081687 -0.046990</leafValues></_>
<_><internalNodes>0 -1 2230 5.512485e-03</internalNodes><leafValues>-0.040478 0.095880</leafValues></_>
<_><internalNodes>0 -1 2231 -9.251902e-03</internalNodes><leafValues>-0.240297 0.018519</leafValues></_>
<_><internalNodes>0 -1 2232 -4.559292e-03</internalNodes><leafValues>-0.195834 0.019121</leafValues></_>
<_><internalNodes>0 -1 2233 8.053245e-03</internalNodes><leafValues>-0.034391 0.112549</leafValues></_>
<_><internalNodes>0 -1 2234 2.522843e-03</internalNodes><leafValues>-0.039191 0.097609</leafValues></_>
<_><internalNodes>0 -1 2235 4.598318e-02</internalNodes><leafValues>0.018159 -0.253497</leafValues></_>
<_><internalNodes>0 -1 2236 2.212422e-03</internalNodes><leafValues>-0.050414 0.078727</leafValues></_>
<_><internalNodes>0 -1 2237 -2.066414e-02</internalNodes><leafValues>-0.133699 0.031288</leafValues></_>
<_><internalNodes>0 -1 2238 -2.602352e-03</internalNodes><leafValues>-0.116126 0.034232</leafValues></_>
<_><internalNodes>0 -1 2239 -1.075774e-01</internalNodes><leafValues>-0.241562 0.015408</leafValues></_>
<_><internalNodes>0 -1 2240 2.629684e-03</internalNodes><leafValues>-0.043641 0.109556</leafValues></_>
<_><internalNodes>0 -1 2241 2.539040e-02</internalNodes><leafValues>-0.016049 0.224581</leafValues></_>
<_><internalNodes>0 -1 2242 1.442024e-02</internalNodes><leafValues>0.026849 -0.142222</leafValues></_>
<_><internalNodes>0 -1 2243 3.563272e-03</internalNodes><leafValues>0.016340 -0.219838</leafValues></_>
<_><internalNodes>0 -1 2244 -1.194705e-02</internalNodes><leafValues>0.125022 -0.028971</leafValues></_>
<_><internalNodes>0 -1 2245 3.766441e-03</internalNodes><leafValues>-0.028027 0.131251</leafValues></_>
<_><internalNodes>0 -1 2246 7.838042e-03</internalNodes><leafValues>-0.028283 0.123927</leafValues></_>
<_><internalNodes>0 -1 2247 9.844002e-02</internalNodes><leafValues>0.016439 -0.240810</leafValues></_>
<_><internalNodes>0 -1 2248 6.934868e-04</internalNodes><leafValues>-0.091641 0.040788</leafValues></_>
<_><internalNodes>0 -1 2249 -1.276342e-02</internalNodes><leafValues>-0.100471 0.041456</leafValues></_>
<_><internalNodes>0 -1 2250 -4.779613e-02</internalNodes><leafValues>0.258649 -0.014302</leafValues></_>
<_><internalNodes>0 -1 2251 1.622597e-03</internalNodes><leafValues>-0.074064 0.051279</leafValues></_>
<_><internalNodes>0 -1 2252 -2.021401e-04</internalNodes><leafValues>-0.078864 0.050066</leafValues></_>
<_><internalNodes>0 -1 2253 1.493941e-02</internalNodes><leafValues>0.016139 -0.235697</leafValues></_>
<_><internalNodes>0 -1 2254 -2.957313e-03</internalNodes><leafValues>0.108382 -0.034405</leafValues></_>
<_><internalNodes>0 -1 2255 8.355098e-03</internalNodes><leafValues>-0.039557 0.089441</leafValues></_>
<_><internalNodes>0 -1 2256 6.392801e-03</internalNodes><leafValues>0.020951 -0.169737</leafValues></_>
<_><internalNodes>0 -1 2257 -5.043594e-03</internalNodes><leafValues>0.090051 -0.037910</leafValues></_>
<_><internalNodes>0 -1 2258 -8.028431e-04</internalNodes><leafValues>0.035935 -0.095937</leafValues></_>
<_><internalNodes>0 -1 2259 -4.480342e-02</internalNodes><leafValues>0.233553 -0.017386</leafValues></_>
<_><internalNodes>0 -1 2260 2.436011e-02</internalNodes><leafValues>-0.076665 0.054930</leafValues></_>
<_><internalNodes>0 -1 2261 -4.920496e-03</internalNodes><leafValues>0.071064 -0.053684</leafValues></_>
<_><internalNodes>0 -1 2262 1.351864e-02</internalNodes><leafValues>-0.032128 0.117857</leafValues></_>
<_><internalNodes>0 -1 2263 2.620982e-03</internalNodes><leafValues>0.026211 -0.155739</leafValues></_>
<_><internalNodes>0 -1 2264 1.116679e-01</internalNodes><leafValues>-0.016419 0.220749</leafValues></_>
<_><internalNodes>0 -1 2265 2.372932e-02</internalNodes><leafValues>-0.013252 0.274857</leafValues></_>
<_><internalNodes>0 -1 2266 2.936290e-04</internalNodes><leafValues>-0.039257 0.095404</leafValues></_>
<_><internalNodes>0 -1 2267 -1.443906e-03</internalNodes><leafValues>0.034653 -0.104690</leafValues></_>
<_><internalNodes>0 -1 2268 8.618994e-05</internalNodes><leafValues>-0.052045 0.073443</leafValues></_>
<_><internalNodes>0 -1 2269 -3.178073e-03</internalNodes><leafValues>0.087123 -0.039861</leafValues></_>
<_><internalNodes>0 -1 2270 1.802223e-03</internalNodes><leafValues>-0.051264 0.066912</leafValues></_>
<_><internalNodes>0 -1 2271 9.529944e-02</internalNodes><leafValues>0.014539 -0.238449</leafValues></_>
<_><internalNodes>0 -1 2272 -2.057808e-03</internalNodes><leafValues>-0.122950 0.028884</leafValues></_>
<_><internalNodes>0 -1 2273 -7.762401e-03</internalNodes><leafValues>-0.220051 0.015329</leafValues></_>
<_><internalNodes>0 -1 2274 1.238328e-02</internalNodes><leafValues>-0.053553 0.062842</leafValues></_>
<_><internalNodes>0 -1 2275 2.692414e-02</internalNodes><leafValues>-0.016042 0.219266</leafValues></_>
<_><internalNodes>0 -1 2276 -1.577422e-01</internalNodes><leafValues>0.209530 -0.016788</leafValues></_>
<_><internalNodes>0 -1 2277 -1.447587e-02</internalNodes><leafValues>0.223219 -0.016249</leafValues></_>
<_><internalNodes>0 -1 2278 7.453324e-03</internalNodes><leafValues>-0.036066 0.096921</leafValues></_>
<_><internalNodes>0 -1 2279 1.440166e-02</internalNodes><leafValues>0.014610 -0.228682</leafValues></_>
<_><internalNodes>0 -1 2280 1.085957e-02</internalNodes><leafValues>-0.016553 0.214454</leafValues></_>
<_><internalNodes>0 -1 2281 -3.773866e-03</internalNodes><leafValues>-0.214319 0.015333</leafValues></_>
<_><internalNodes>0 -1 2282 9.108605e-03</internalNodes><leafValues>0.015054 -0.212980</leafValues></_>
<_><internalNodes>0 -1 2283 -6.589426e-03</internalNodes><leafValues>0.105917 -0.032862</leafValues></_>
<_><internalNodes>0 -1 2284 -5.413725e-04</internalNodes><leafValues>0.060440 -0.068376</leafValues></_>
<_><internalNodes>0 -1 2285 5.448477e-03</internalNodes><leafValues>0.016693 -0.204356</leafValues></_>
<_><internalNodes>0 -1 2286 7.566677e-04</internalNodes><leafValues>-0.058513 0.063032</leafValues></_>
<_><internalNodes>0 -1 2287 1.415942e-03</internalNodes><leafValues>-0.049240 0.064774</leafValues></_>
<_><internalNodes>0 -1 2288 -1.379804e-02</internalNodes><leafValues>0.112226 -0.027694</leafValues></_>
<_><internalNodes>0 -1 2289 4.679070e-03</internalNodes><leafValues>-0.039943 0.088679</leafValues></_>
<_><internalNodes>0 -1 2290 1.920717e-02</internalNodes><leafValues>0.016110 -0.216188</leafValues></_>
<_><internalNodes>0 -1 2291 -3.076276e-03</internalNodes><leafValues>0.085001 -0.037994</leafValues></_>
<_><internalNodes>0 -1 2292 -1.578706e-01</internalNodes><leafValues>-0.258168 0.017120</leafValues></_>
<_><internalNodes>0 -1 2293 -4.034118e-02</internalNodes><leafValues>-0.255760 0.012983</leafValues></_>
<_><internalNodes>0 -1 2294 -1.071630e-03</internalNodes><leafValues>0.084405 -0.038112</leafValues></_>
<_><internalNodes>0 -1 2295 -6.296529e-03</internalNodes><leafValues>-0.241633 0.014947</leafValues></_>
<_><internalNodes>0 -1 2296 3.447370e-03</internalNodes><leafValues>-0.031260 0.101990</leafValues></_>
<_><internalNodes>0 -1 2297 9.064751e-03</internalNodes><leafValues>0.014493 -0.216697</leafValues></_>
<_><internalNodes>0 -1 2298 -1.169326e-02</internalNodes><leafValues>-0.232259 0.013122</leafValues></_>
<_><internalNodes>0 -1 2299 -4.273562e-03</internalNodes><leafValues>0.097213 -0.033944</leafValues></_>
<_><internalNodes>0 -1 2300 1.878284e-02</internalNodes><leafValues>-0.036616 0.101279</leafValues></_>
<_><internalNodes>0 -1 2301 -3.236526e-02</internalNodes><leafValues>-0.149308 0.022979</leafValues></_>
<_><internalNodes>0 -1 2302 8.577978e-03</internalNodes><leafValues>-0.086079 0.043293</leafValues></_>
<_><internalNodes>0 -1 2303 -1.016250e-03</internalNodes><leafValues>0.090460 -0.038042</leafValues></_>
<_><internalNodes>0 -1 2304 -1.770673e-01</internalNodes><leafValues>0.106114 -0.034220</leafValues></_>
<_><internalNodes>0 -1 2305 -1.120788e-02</internalNodes><leafValues>-0.098665 0.037584</leafValues></_>
<_><internalNodes>0 -1 2306 -1.246995e-02</internalNodes><leafValues>0.120733 -0.033419</leafValues></_>
<_><internalNodes>0 -1 2307 -4.799263e-03</internalNodes><leafValues>0.100400 -0.033680</leafValues></_>
<_><internalNodes>0 -1 2308 -2.148099e-02</internalNodes><leafValues>0.083603 -0.049084</leafValues></_>
</weakClassifiers></_>
<_><stageThreshold>-8.900876e-01</stageThreshold><weakClassifiers>
<_><internalNodes>0 -1 2309 1.777775e-02</internalNodes><leafValues>-0.166206 0.108886</leafValues></_>
<_><internalNodes>0 -1 2310 3.480846e-03</internalNodes><leafValues>-0.138615 0.111482</leafValues></_>
<_><internalNodes>0 -1 2311 -9.578390e-03</internalNodes><leafValues>0.122653 -0.073939</leafValues></_>
<_><internalNodes>0 -1 2312 3.059386e-02</internalNodes><leafValues>-0.195973 0.046333</leafValues></_>
<_><internalNodes>0 -1 2313 -3.543139e-03</internalNodes><leafValues>0.074454 -0.117140</leafValues></_>
<_><internalNodes>0 -1 2314 9.630011e-03</internalNodes><leafValues>-0.072016 0.105704</leafValues></_>
<_><internalNodes>0 -1 2315 -6.198336e-02</internalNodes><leafValues>-0.244228 0.033285</leafValues></_>
<_><internalNodes>0 -1 2316 3.408216e-02</internalNodes><leafValues>-0.021048 0.347102</leafValues></_>
<_><internalNodes>0 -1 2317 1.791834e-02</internalNodes><leafValues>-0.053843 0.134812</leafValues></_>
<_><internalNodes>0 -1 2318 -5.032553e-02</internalNodes><leafValues>-0.321459 0.022416</leafValues></_>
<_><internalNodes>0 -1 2319 1.197995e-03</internalNodes><leafValues>-0.082200 0.086284</leafValues></_>
<_><internalNodes>0 -1 2320 -3.019197e-03</internalNodes><leafValues>0.047704 -0.144631</leafValues></_>
<_><internalNodes>0 -1 2321 8.525895e-03</internalNodes><leafValues>-0.059169 0.105387</leafValues></_>
<_><internalNodes>0 -1 2322 3.107988e-02</internalNodes><leafValues>-0.045293 0.127242</leafValues></_>
<_><internalNodes>0 -1 2323 3.391951e-03</internalNodes><leafValues>-0.049990 0.116534</leafValues></_>
<_><internalNodes>0 -1 2324 4.397021e-03</internalNodes><leafValues>0.016791 -0.346991</leafValues></_>
<_><internalNodes>0 -1 2325 2.938972e-04</internalNodes><leafValues>-0.079050 0.071855</leafValues></_>
<_><internalNodes>0 -1 2326 3.674659e-02</internalNodes><leafValues>0.028798 -0.192939</leafValues></_>
<_><internalNodes>0 -1 2327 -1.006447e-02</internalNodes><leafValues>0.144406 -0.042211</leafValues></_>
<_><internalNodes>0 -1 2328 2.420758e-02</internalNodes><leafValues>-0.038810 0.146743</leafValues></_>
<_><internalNodes>0 -1 2329 -1.052709e-01</internalNodes><leafValues>0.110194 -0.056146</leafValues></_>
<_><internalNodes>0 -1 2330 1.316543e-02</internalNodes><leafValues>-0.041163 0.145315</leafValues></_>
<_><internalNodes>0 -1 2331 1.082407e-03</internalNodes><leafValues>-0.085467 0.064400</leafValues></_>
<_><internalNodes>0 -1 2332 5.991174e-05</internalNodes><leafValues>-0.111032 0.055910</leafValues></_>
<_><internalNodes>0 -1 2333 -2.244076e-02</internalNodes><leafValues>-0.195761 0.026611</leafValues></_>
<_><internalNodes>0 -1 2334 -2.636409e-02</internalNodes><leafValues>-0.274346 0.018610</leafValues></_>
<_><internalNodes>0 -1 2335 3.096392e-03</internalNodes><leafValues>-0.051868 0.099816</leafValues></_>
<_><internalNodes>0 -1 2336 -4.127754e-04</internalNodes><leafValues>0.085916 -0.055785</leafValues></_>
<_><internalNodes>0 -1 2337 -1.461216e-01</internalNodes><leafValues>0.260647 -0.017656</leafValues></_>
<_><internalNodes>0 -1 2338 2.244578e-04</internalNodes><leafValues>-0.083908 0.058739</leafValues></_>
<_><internalNodes>0 -1 2339 1.954334e-03</internalNodes><leafValues>-0.047222 0.101334</leafValues></_>
<_><internalNodes>0 -1 2340 -8.719267e-03</internalNodes><leafValues>-0.202558 0.023725</leafValues></_>
<_><internalNodes>0 -1 2341 -8.563412e-03</internalNodes><leafValues>0.126630 -0.038952</leafValues></_>
<_><internalNodes>0 -1 2342 -1.448519e-02</internalNodes><leafValues>-0.263971 0.019576</leafValues></_>
<_><internalNodes>0 -1 2343 3.377514e-03</internalNodes><leafValues>-0.140158 0.036564</leafValues></_>
<_><internalNodes>0 -1 2344 -9.225953e-02</internalNodes><leafValues>-0.274435 0.017960</leafValues></_>
<_><internalNodes>0 -1 2345 5.102919e-04</internalNodes><leafValues>-0.076675 0.064669</leafValues></_>
<_><internalNodes>0 -1 2346 1.040270e-02</internalNodes><leafValues>0.030368 -0.158148</leafValues></_>
<_><internalNodes>0 -1 2347 6.216215e-03</internalNodes><leafValues>-0.039693 0.116969</leafValues></_>
<_><internalNodes>0 -1 2348 1.725795e-03</internalNodes><leafValues>-0.066814 0.081178</leafValues></_>
<_><internalNodes>0 -1 2349 6.015406e-03</internalNodes><leafValues>-0.041831 0.124321</leafValues></_>
<_><internalNodes>0 -1 2350 5.238818e-04</internalNodes><leafValues>-0.087414 0.054795</leafValues></_>
<_><internalNodes>0 -1 2351 3.003033e-03</internalNodes><leafValues>0.043544 -0.106746</leafValues></_>
<_><internalNodes>0 -1 2352 3.449278e-03</internalNodes><leafValues>-0.052720 0.088464</leafValues></_>
<_><internalNodes>0 -1 2353 1.381464e-02</internalNodes><leafValues>-0.057533 0.085654</leafValues></_>
<_><internalNodes>0 -1 2354 3.948974e-02</internalNodes><leafValues>0.016590 -0.270767</leafValues></_>
<_><internalNodes>0 -1 2355 -1.745328e-02</internalNodes><leafValues>0.115528 -0.042677</leafValues></_>
<_><internalNodes>0 -1 2356 -1.718236e-03</internalNodes><leafValues>0.087205 -0.059121</leafValues></_>
<_><internalNodes>0 -1 2357 -1.473961e-02</internalNodes><leafValues>0.133264 -0.037517</leafValues></_>
<_><internalNodes>0 -1 2358 7.648329e-02</internalNodes><leafValues>0.019436 -0.246558</leafValues></_>
<_><internalNodes>0 -1 2359 -5.170769e-02</internalNodes><leafValues>-0.281093 0.016134</leafValues></_>
<_><internalNodes>0 -1 2360 -1.714735e-03</internalNodes><leafValues>0.083547 -0.057267</leafValues></_>
<_><internalNodes>0 -1 2361 4.780611e-03</internalNodes><leafValues>-0.053124 0.090197</leafValues></_>
<_><internalNodes>0 -1 2362 6.539763e-04</internalNodes><leafValues>-0.050355 0.083756</leafValues></_>
<_><internalNodes>0 -1 2363 1.014901e-06</internalNodes><leafValues>-0.070486 0.061332</leafValues></_>
<_><internalNodes>0 -1 2364 1.689033e-03</internalNodes><leafValues>-0.035910 0.113221</leafValues></_>
<_><internalNodes>0 -1 2365 -1.582153e-02</internalNodes><leafValues>0.267186 -0.015766</leafValues></_>
<_><internalNodes>0 -1 2366 -1.658456e-02</internalNodes><leafValues>0.081519 -0.052226</leafValues></_>
<_><internalNodes>0 -1 2367 -3.265186e-03</internalNodes><leafValues>0.110735 -0.055067</leafValues></_>
<_><internalNodes>0 -1 2368 -7.220624e-03</internalNodes><leafValues>-0.233128 0.018748</leafValues></_>
<_><internalNodes>0 -1 2369 8.458643e-02</internalNodes><leafValues>-0.016351 0.278730</leafValues></_>
<_><internalNodes>0 -1 2370 -6.846084e-03</internalNodes><leafValues>-0.225957 0.018563</leafValues></_>
<_><internalNodes>0 -1 2371 3.893377e-03</internalNodes><leafValues>-0.106611 0.039176</leafValues></_>
<_><internalNodes>0 -1 2372 6.767617e-03</internalNodes><leafValues>-0.033536 0.129856</leafValues></_>
<_><internalNodes>0 -1 2373 -3.262474e-03</internalNodes><leafValues>0.085090 -0.065403</leafValues></_>
<_><internalNodes>0 -1 2374 -9.992412e-02</internalNodes><leafValues>0.247855 -0.016840</leafValues></_>
<_><internalNodes>0 -1 2375 -5.410410e-02</internalNodes><leafValues>-0.198028 0.027167</leafValues></_>
<_><internalNodes>0 -1 2376 1.770781e-03</internalNodes><leafValues>-0.051143 0.078395</leafValues></_>
<_><internalNodes>0 -1 2377 1.312751e-02</internalNodes><leafValues>-0.033862 0.152733</leafValues></_>
<_><internalNodes>0 -1 2378 -3.847576e-03</internalNodes><leafValues>-0.225479 0.017672</leafValues></_>
<_><internalNodes>0 -1 2379 2.908009e-02</internalNodes><leafValues>-0.021000 0.192970</leafValues></_>
<_><internalNodes>0 -1 2380 1.804521e-03</internalNodes><leafValues>-0.037369 0.104039</leafValues></_>
<_><internalNodes>0 -1 2381 -6.676598e-03</internalNodes><leafValues>0.097025 -0.044753</leafValues></_>
<_><internalNodes>0 -1 2382 3.362538e-03</internalNodes><leafValues>0.016797 -0.233258</leafValues></_>
<_><internalNodes>0 -1 2383 7.656531e-04</internalNodes><leafValues>-0.045426 0.085174</leafValues></_>
<_><internalNodes>0 -1 2384 -3.360166e-03</internalNodes><leafValues>0.084042 -0.042808</leafValues></_>
<_><internalNodes>0 -1 2385 -1.448682e-03</internalNodes><leafValues>0.076087 -0.051078</leafValues></_>
<_><internalNodes>0 -1 2386 1.985230e-02</internalNodes><leafValues>0.014163 -0.276325</leafValues></_>
<_><internalNodes>0 -1 2387 1.857130e-02</internalNodes><leafValues>-0.080498 0.051048</leafValues></_>
<_><internalNodes>0 -1 2388 1.745777e-03</internalNodes><leafValues>-0.048070 0.077987</leafValues></_>
<_><internalNodes>0 -1 2389 -3.633468e-03</internalNodes><leafValues>-0.240482 0.016897</leafValues></_>
<_><internalNodes>0 -1 2390 -1.827241e-02</internalNodes><leafValues>0.161336 -0.024883</leafValues></_>
<_><internalNodes>0 -1 2391 2.670454e-03</internalNodes><leafValues>0.027037 -0.146658</leafValues></_>
<_><internalNodes>0 -1 2392 2.847777e-03</internalNodes><leafValues>-0.045824 0.077638</leafValues></_>
<_><internalNodes>0 -1 2393 1.557679e-02</internalNodes><leafValues>0.016536 -0.224153</leafValues></_>
<_><internalNodes>0 -1 2394 5.459948e-05</internalNodes><leafValues>-0.050009 0.071153</leafValues></_>
<_><internalNodes>0 -1 2395 2.463027e-02</internalNodes><leafValues>-0.034663 0.105373</leafValues></_>
<_><internalNodes>0 -1 2396 -1.242528e-01</internalNodes><leafValues>-0.234920 0.015080</leafValues></_>
<_><internalNodes>0 -1 2397 6.246956e-02</internalNodes><leafValues>0.012930 -0.264155</leafValues></_>
<_><internalNodes>0 -1 2398 -1.176093e-02</internalNodes><leafValues>-0.244864 0.013709</leafValues></_>
<_><internalNodes>0 -1 2399 4.652606e-04</internalNodes><leafValues>-0.073046 0.045779</leafValues></_>
<_><internalNodes>0 -1 2400 4.727961e-03</internalNodes><leafValues>-0.037771 0.089519</leafValues></_>
<_><internalNodes>0 -1 2401 1.882115e-03</internalNodes><leafValues>-0.071780 0.046884</leafValues></_>
<_><internalNodes>0 -1 2402 7.640524e-02</internalNodes><leafValues>-0.018659 0.212866</leafValues></_>
<_><internalNodes>0 -1 2403 8.031739e-02</internalNodes><leafValues>0.018166 -0.210837</leafValues></_>
<_><internalNodes>0 -1 2404 1.052801e-02</internalNodes><leafValues>-0.047875 0.080136</leafValues></_>
<_><internalNodes>0 -1 2405 6.056742e-03</internalNodes><leafValues>-0.045033 0.081012</leafValues></_>
<_><internalNodes>0 -1 2406 -1.677646e-03</internalNodes><leafValues>0.081926 -0.049033</leafValues></_>
<_><internalNodes>0 -1 2407 -8.690221e-03</internalNodes><leafValues>0.092602 -0.040405</leafValues></_>
<_><internalNodes>0 -1 2408 2.943920e-03</internalNodes><leafValues>-0.089468 0.042228</leafValues></_>
<_><internalNodes>0 -1 2409 -2.311550e-02</internalNodes><leafValues>0.217373 -0.015910</leafValues></_>
<_><internalNodes>0 -1 2410 3.753954e-03</internalNodes><leafValues>-0.026182 0.128773</leafValues></_>
<_><internalNodes>0 -1 2411 1.722758e-02</internalNodes><leafValues>-0.029682 0.119818</leafValues></_>
<_><internalNodes>0 -1 2412 1.777417e-01</internalNodes><leafValues>0.014486 -0.260680</leafValues></_>
<_><internalNodes>0 -1 2413 1.874083e-03</internalNodes><leafValues>-0.039090 0.092226</leafValues></_>
<_><internalNodes>0 -1 2414 1.150751e-02</internalNodes><leafValues>0.012956 -0.270667</leafValues></_>
<_><internalNodes>0 -1 2415 -6.159864e-02</internalNodes><leafValues>-0.236122 0.013537</leafValues></_>
<_><internalNodes>0 -1 2416 2.608444e-02</internalNodes><leafValues>0.028345 -0.117326</leafValues></_>
<_><internalNodes>0 -1 2417 1.836945e-02</internalNodes><leafValues>-0.089427 0.042501</leafValues></_>
<_><internalNodes>0 -1 2418 9.453068e-03</internalNodes><leafValues>-0.055945 0.066355</leafValues></_>
<_><internalNodes>0 -1 2419 6.131717e-03</internalNodes><leafValues>-0.030600 0.138589</leafValues></_>
<_><internalNodes>0 -1 2420 7.785985e-03</internalNodes><leafValues>-0.037734 0.109166</leafValues></_>
<_><internalNodes>0 -1 2421 8.069756e-03</internalNodes><leafValues>0.014350 -0.286032</leafValues></_>
<_><internalNodes>0 -1 2422 2.724095e-05</internalNodes><leafValues>-0.060275 0.056931</leafValues></_>
<_><internalNodes>0 -1 2423 4.446031e-03</internalNodes><leafValues>0.014129 -0.266099</leafValues></_>
<_><internalNodes>0 -1 2424 -2.104627e-05</internalNodes><leafValues>0.044835 -0.076188</leafValues></_>
<_><internalNodes>0 -1 2425 2.435388e-03</internalNodes><leafValues>-0.045923 0.074546</leafValues></_>
<_><internalNodes>0 -1 2426 4.552114e-03</internalNodes><leafValues>0.013805 -0.238863</leafValues></_>
<_><internalNodes>0 -1 2427 1.004757e-02</internalNodes><leafValues>0.014323 -0.225552</leafValues></_>
<_><internalNodes>0 -1 2428 1.784100e-02</internalNodes><leafValues>-0.012873 0.270059</leafValues></_>
<_><internalNodes>0 -1 2429 1.387806e-03</internalNodes><leafValues>-0.048663 0.069584</leafValues></_>
<_><internalNodes>0 -1 2430 3.487650e-02</internalNodes><leafValues>-0.017910 0.217164</leafValues></_>
<_><internalNodes>0 -1 2431 3.349961e-03</internalNodes><leafValues>0.032728 -0.125372</leafValues></_>
<_><internalNodes>0 -1 2432 -1.186927e-01</internalNodes><leafValues>0.211159 -0.017231</leafValues></_>
<_><internalNodes>0 -1 2433 -1.691289e-02</internalNodes><leafValues>0.217951 -0.014915</leafValues></_>
<_><internalNodes>0 -1 2434 6.203873e-02</internalNodes><leafValues>-0.026189 0.125174</leafValues></_>
<_><internalNodes>0 -1 2435 1.000000e-06</internalNodes><leafValues>-0.094750 0.036951</leafValues></_>
<_><internalNodes>0 -1 2436 -1.412144e-02</internalNodes><leafValues>0.282479 -0.016077</leafValues></_>
<_><internalNodes>0 -1 2437 1.296304e-01</internalNodes><leafValues>0.017204 -0.216762</leafValues></_>
<_><internalNodes>0 -1 2438 1.673936e-02</internalNodes><leafValues>0.014827 -0.223608</leafValues></_>
<_><internalNodes>0 -1 2439 5.441771e-03</internalNodes><leafValues>-0.035713 0.104393</leafValues></_>
<_><internalNodes>0 -1 2440 -1.658260e-04</internalNodes><leafValues>0.083516 -0.040640</leafValues></_>
<_><internalNodes>0 -1 2441 2.406807e-03</internalNodes><leafValues>-0.107333 0.030751</leafValues></_>
<_><internalNodes>0 -1 2442 8.914040e-04</internalNodes><leafValues>-0.058582 0.065041</leafValues></_>
<_><internalNodes>0 -1 2443 9.244116e-03</internalNodes><leafValues>0.014225 -0.246456</leafValues></_>
<_><internalNodes>0 -1 2444 -7.273524e-03</internalNodes><leafValues>0.114643 -0.028706</leafValues></_>
<_><internalNodes>0 -1 2445 -7.158179e-03</internalNodes><leafValues>-0.226472 0.014468</leafValues></_>
<_><internalNodes>0 -1 2446 -5.075610e-03</internalNodes><leafValues>0.086954 -0.040619</leafValues></_>
<_><internalNodes>0 -1 2447 -4.844017e-02</internalNodes><leafValues>-0.248717 0.012907</leafValues></_>
<_><internalNodes>0 -1 2448 4.832821e-03</internalNodes><leafValues>-0.037138 0.086920</leafValues></_>
<_><internalNodes>0 -1 2449 -2.760303e-02</internalNodes><leafValues>0.098822 -0.035296</leafValues></_>
<_><internalNodes>0 -1 2450 5.842762e-03</internalNodes><leafValues>0.014330 -0.208745</leafValues></_>
<_><internalNodes>0 -1 2451 -6.064607e-03</internalNodes><leafValues>0.084112 -0.035470</leafValues></_>
<_><internalNodes>0 -1 2452 1.018301e-02</internalNodes><leafValues>-0.044883 0.093109</leafValues></_>
<_><internalNodes>0 -1 2453 -8.419586e-03</internalNodes><leafValues>0.112297 -0.028810</leafValues></_>
<_><internalNodes>0 -1 2454 1.543786e-02</internalNodes><leafValues>-0.030706 0.095335</leafValues></_>
<_><internalNodes>0 -1 2455 -6.889238e-04</internalNodes><leafValues>0.033632 -0.098058</leafValues></_>
<_><internalNodes>0 -1 2456 5.512150e-02</internalNodes><leafValues>-0.036433 0.096918</leafValues></_>
<_><internalNodes>0 -1 2457 -4.705577e-03</internalNodes><leafValues>0.106990 -0.029600</leafValues></_>
<_><internalNodes>0 -1 2458 4.934798e-02</internalNodes><leafValues>0.016959 -0.225742</leafValues></_>
</weakClassifiers></_>
<_><stageThreshold>-9.053843e-01</stageThreshold><weakClassifiers>
<_><internalNodes>0 -1 2459 5.679266e-03</internalNodes><leafValues>-0.248702 0.074434</leafValues></_>
<_><internalNodes>0 -1 2460 7.019171e-04</internalNodes><leafValues>-0.094391 0.137299</leafValues></_>
<_><internalNodes>0 -1 2461 -1.441456e-02</internalNodes><leafValues>0.086257 -0.140400</leafValues></_>
<_><internalNodes>0 -1 2462 1.246257e-02</internalNodes><leafValues>-0.094649 0.115703</leafValues></_>
<_><internalNodes>0 -1 2463 -3.365023e-03</internalNodes><leafValues>0.069427 -0.141126</leafValues></_>
<_><internalNodes>0 -1 2464 8.581741e-05</internalNodes><leafValues>0.055545 -0.168335</leafValues></_>
<_><internalNodes>0 -1 2465 -5.556254e-04</internalNodes><leafValues>0.115251 -0.074977</leafValues></_>
<_><internalNodes>0 -1 2466 -1.523895e-03</internalNodes><leafValues>0.086033 -0.099185</leafValues></_>
<_><internalNodes>0 -1 2467 -3.732888e-02</internalNodes><leafValues>-0.372313 0.022963</leafValues></_>
<_><internalNodes>0 -1 2468 6.664590e-03</internalNodes><leafValues>-0.085111 0.096069</leafValues></_>
<_><internalNodes>0 -1 2469 2.648805e-02</internalNodes><leafValues>-0.048077 0.173755</leafValues></_>
<_><internalNodes>0 -1 2470 -7.675782e-02</internalNodes><leafValues>0.074380 -0.093595</leafValues></_>
<_><internalNodes>0 -1 2471 2.653226e-03</internalNodes><leafValues>-0.068228 0.102205</leafValues></_>
<_><internalNodes>0 -1 2472 6.389828e-03</internalNodes><leafValues>-0.052802 0.130395</leafValues></_>
<_><internalNodes>0 -1 2473 1.191472e-02</internalNodes><leafValues>0.030155 -0.230686</leafValues></_>
<_><internalNodes>0 -1 2474 -2.407519e-03</internalNodes><leafValues>0.171800 -0.038115</leafValues></_>
<_><internalNodes>0 -1 2475 6.925629e-03</internalNodes><leafValues>-0.069769 0.089444</leafValues></_>
<_><internalNodes>0 -1 2476 1.731239e-01</internalNodes><leafValues>-0.071468 0.085810</leafValues></_>
<_><internalNodes>0 -1 2477 5.000310e-03</internalNodes><leafValues>-0.043240 0.158493</leafValues></_>
<_><internalNodes>0 -1 2478 2.924042e-03</internalNodes><leafValues>-0.065266 0.096241</leafValues></_>
<_><internalNodes>0 -1 2479 -8.330142e-03</internalNodes><leafValues>0.200332 -0.042995</leafValues></_>
<_><internalNodes>0 -1 2480 1.119836e-02</internalNodes><leafValues>0.020661 -0.285412</leafValues></_>
<_><internalNodes>0 -1 2481 5.608068e-03</internalNodes><leafValues>0.017888 -0.299903</leafValues></_>
<_><internalNodes>0 -1 2482 8.325742e-04</internalNodes><leafValues>-0.070180 0.075561</leafValues></_>
<_><internalNodes>0 -1 2483 -2.205057e-03</internalNodes><leafValues>0.085392 -0.063299</leafValues></_>
<_><internalNodes>0 -1 2484 -1.825771e-02</internalNodes><leafValues>-0.309608 0.018335</leafValues></_>
<_><internalNodes>0 -1 2485 4.311965e-03</internalNodes><leafValues>-0.042367 0.125156</leafValues></_>
<_><internalNodes>0 -1 2486 -2.698748e-03</internalNodes><leafValues>-0.106439 0.047775</leafValues></_>
<_><internalNodes>0 -1 2487 -5.900158e-03</internalNodes><leafValues>0.046404 -0.119714</leafValues></_>
<_><internalNodes>0 -1 2488 7.436150e-03</internalNodes><leafValues>-0.048008 0.124898</leafValues></_>
<_><internalNodes>0 -1 2489 2.087252e-03</internalNodes><leafValues>-0.044831 0.119660</leafValues></_>
<_><internalNodes>0 -1 2490 1.795446e-02</internalNodes><leafValues>-0.042504 0.129565</leafValues></_>
<_><internalNodes>0 -1 2491 4.223601e-04</internalNodes><leafValues>-0.054464 0.093022</leafValues></_>
<_><internalNodes>0 -1 2492 7.227225e-05</internalNodes><leafValues>-0.097520 0.058863</leafValues></_>
<_><internalNodes>0 -1 2493 7.629008e-03</internalNodes><leafValues>0.039333 -0.121424</leafValues></_>
<_><internalNodes>0 -1 2494 1.632767e-03</internalNodes><leafValues>-0.058909 0.086563</leafValues></_>
<_><internalNodes>0 -1 2495 -9.539513e-03</internalNodes><leafValues>0.165131 -0.030424</leafValues></_>
<_><internalNodes>0 -1 2496 1.138915e-02</internalNodes><leafValues>-0.145636 0.036063</leafValues></_>
<_><internalNodes>0 -1 2497 -8.632560e-02</internalNodes><leafValues>0.261224 -0.019305</leafValues></_>
<_><internalNodes>0 -1 2498 -8.792937e-03</internalNodes><leafValues>-0.295012 0.017091</leafValues></_>
<_><internalNodes>0 -1 2499 2.467436e-02</internalNodes><leafValues>-0.048196 0.110265</leafValues></_>
<_><internalNodes>0 -1 2500 9.387301e-04</internalNodes><leafValues>-0.052737 0.089566</leafValues></_>
<_><internalNodes>0 -1 2501 1.282381e-03</internalNodes><leafValues>-0.056083 0.086727</leafValues></_>
<_><internalNodes>0 -1 2502 1.589073e-01</internalNodes><leafValues>0.019534 -0.246754</leafValues></_>
<_><internalNodes>0 -1 2503 -2.383778e-02</internalNodes><leafValues>0.116874 -0.042258</leafValues></_>
<_><internalNodes>0 -1 2504 3.122583e-03</internalNodes><leafValues>-0.035657 0.133295</leafValues></_>
<_><internalNodes>0 -1 2505 4.571586e-03</internalNodes><leafValues>-0.046945 0.103774</leafValues></_>
<_><internalNodes>0 -1 2506 5.562575e-02</internalNodes><leafValues>-0.043686 0.110621</leafValues></_>
<_><internalNodes>0 -1 2507 6.547855e-03</internalNodes><leafValues>0.016594 -0.272396</leafValues></_>
<_><internalNodes>0 -1 2508 -1.364960e-03</internalNodes><leafValues>0.103829 -0.044430</leafValues></_>
<_><internalNodes>0 -1 2509 -3.244586e-02</internalNodes><leafValues>0.229927 -0.019608</leafValues></_>
<_><internalNodes>0 -1 2510 4.103350e-02</internalNodes><leafValues>-0.094641 0.051466</leafValues></_>
<_><internalNodes>0 -1 2511 -9.454398e-04</internalNodes><leafValues>0.097593 -0.045089</leafValues></_>
<_><internalNodes>0 -1 2512 -9.025460e-02</internalNodes><leafValues>0.138203 -0.031983</leafValues></_>
<_><internalNodes>0 -1 2513 2.230333e-03</internalNodes><leafValues>-0.045472 0.099053</leafValues></_>
<_><internalNodes>0 -1 2514 -8.162899e-03</internalNodes><leafValues>-0.288083 0.016337</leafValues></_>
<_><internalNodes>0 -1 2515 4.839466e-04</internalNodes><leafValues>-0.066882 0.063934</leafValues></_>
<_><internalNodes>0 -1 2516 -9.673520e-04</internalNodes><leafValues>0.126154 -0.045958</leafValues></_>
<_><internalNodes>0 -1 2517 -5.706085e-04</internalNodes><leafValues>0.054492 -0.083030</leafValues></_>
<_><internalNodes>0 -1 2518 2.724932e-03</internalNodes><leafValues>-0.031036 0.136896</leafValues></_>
<_><internalNodes>0 -1 2519 -3.528370e-03</internalNodes><leafValues>0.123840 -0.038039</leafValues></_>
<_><internalNodes>0 -1 2520 2.210503e-02</internalNodes><leafValues>0.020660 -0.255328</leafValues></_>
<_><internalNodes>0 -1 2521 -8.716716e-04</internalNodes><leafValues>0.083245 -0.049176</leafValues></_>
<_><internalNodes>0 -1 2522 2.040954e-02</internalNodes><leafValues>0.015832 -0.264946</leafValues></_>
<_><internalNodes>0 -1 2523 -1.609313e-02</internalNodes><leafValues>0.219932 -0.018275</leafValues></_>
<_><internalNodes>0 -1 2524 1.526640e-04</internalNodes><leafValues>-0.112353 0.041312</leafValues></_>
<_><internalNodes>0 -1 2525 -5.144490e-03</internalNodes><leafValues>0.117764 -0.039254</leafValues></_>
<_><internalNodes>0 -1 2526 3.166848e-01</internalNodes><leafValues>0.023279 -0.185013</leafValues></_>
<_><internalNodes>0 -1 2527 3.776112e-03</internalNodes><leafValues>0.023829 -0.169586</leafValues></_>
<_><internalNodes>0 -1 2528 5.643056e-03</internalNodes><leafValues>0.022500 -0.172149</leafValues></_>
<_><internalNodes>0 -1 2529 1.332487e-02</internalNodes><leafValues>0.044217 -0.087674</leafValues></_>
<_><internalNodes>0 -1 2530 9.291196e-03</internalNodes><leafValues>-0.059940 0.064459</leafValues></_>
<_><internalNodes>0 -1 2531 2.547369e-02</internalNodes><leafValues>0.038375 -0.116416</leafValues></_>
<_><internalNodes>0 -1 2532 1.781826e-02</internalNodes><leafValues>-0.019176 0.258422</leafValues></_>
<_><internalNodes>0 -1 2533 -1.618899e-02</internalNodes><leafValues>0.054678 -0.077370</leafValues></_>
<_><internalNodes>0 -1 2534 8.904980e-03</internalNodes><leafValues>-0.050187 0.089720</leafValues></_>
<_><internalNodes>0 -1 2535 3.696845e-04</internalNodes><leafValues>-0.058442 0.070155</leafValues></_>
<_><internalNodes>0 -1 2536 -6.836850e-02</internalNodes><leafValues>-0.233452 0.016088</leafValues></_>
<_><internalNodes>0 -1 2537 2.765821e-04</internalNodes><leafValues>-0.119087 0.032200</leafValues></_>
<_><internalNodes>0 -1 2538 -1.993908e-04</internalNodes><leafValues>0.072435 -0.055672</leafValues></_>
<_><internalNodes>0 -1 2539 3.730904e-02</internalNodes><leafValues>-0.023079 0.194481</leafValues></_>
<_><internalNodes>0 -1 2540 1.237286e-02</internalNodes><leafValues>0.016128 -0.256150</leafValues></_>
<_><internalNodes>0 -1 2541 9.051459e-03</internalNodes><leafValues>0.013828 -0.243812</leafValues></_>
<_><internalNodes>0 -1 2542 9.925494e-07</internalNodes><leafValues>-0.075518 0.045711</leafValues></_>
<_><internalNodes>0 -1 2543 -8.991456e-04</internalNodes><leafValues>0.087485 -0.039010</leafValues></_>
<_><internalNodes>0 -1 2544 2.578871e-03</internalNodes><leafValues>-0.041671 0.101331</leafValues></_>
<_><internalNodes>0 -1 2545 -2.194779e-05</internalNodes><leafValues>0.048905 -0.070157</leafValues></_>
<_><internalNodes>0 -1 2546 5.393536e-03</internalNodes><leafValues>-0.043634 0.096302</leafValues></_>
<_><internalNodes>0 -1 2547 -1.662751e-01</internalNodes><leafValues>-0.279456 0.012623</leafValues></_>
<_><internalNodes>0 -1 2548 -2.294828e-02</internalNodes><leafValues>0.063792 -0.062001</leafValues></_>
<_><internalNodes>0 -1 2549 -2.419066e-02</internalNodes><leafValues>0.259196 -0.014326</leafValues></_>
<_><internalNodes>0 -1 2550 2.771159e-03</internalNodes><leafValues>-0.024116 0.154211</leafValues></_>
<_><internalNodes>0 -1 2551 6.031798e-03</internalNodes><leafValues>0.016806 -0.212059</leafValues></_>
<_><internalNodes>0 -1 2552 9.131955e-03</internalNodes><leafValues>-0.019838 0.179817</leafValues></_>
<_><internalNodes>0 -1 2553 3.420817e-03</internalNodes><leafValues>-0.039874 0.087823</leafValues></_>
<_><internalNodes>0 -1 2554 -3.197224e-02</internalNodes><leafValues>0.072692 -0.054012</leafValues></_>
<_><internalNodes>0 -1 2555 -6.688209e-02</internalNodes><leafValues>0.158466 -0.028032</leafValues></_>
<_><internalNodes>0 -1 2556 -2.408160e-03</internalNodes><leafValues>0.077481 -0.048463</leafValues></_>
<_><internalNodes>0 -1 2557 -2.340867e-02</internalNodes><leafValues>-0.314012 0.014647</leafValues></_>
<_><internalNodes>0 -1 2558 4.180388e-04</internalNodes><leafValues>0.031195 -0.129370</leafValues></_>
<_><internalNodes>0 -1 2559 5.078123e-03</internalNodes><leafValues>0.014565 -0.256607</leafValues></_>
<_><internalNodes>0 -1 2560 1.495050e-03</internalNodes><leafValues>-0.040655 0.087190</leafValues></_>
<_><internalNodes>0 -1 2561 -5.168749e-03</internalNodes><leafValues>-0.233179 0.015369</leafValues></_>
<_><internalNodes>0 -1 2562 5.598621e-03</internalNodes><leafValues>0.016052 -0.239841</leafValues></_>
<_><internalNodes>0 -1 2563 1.248913e-03</internalNodes><leafValues>-0.060392 0.056877</leafValues></_>
<_><internalNodes>0 -1 2564 4.062639e-03</internalNodes><leafValues>-0.038860 0.088830</leafValues></_>
<_><internalNodes>0 -1 2565 -1.867463e-02</internalNodes><leafValues>0.150442 -0.024207</leafValues></_>
<_><internalNodes>0 -1 2566 6.413685e-03</internalNodes><leafValues>0.017842 -0.210583</leafValues></_>
<_><internalNodes>0 -1 2567 1.057194e-03</internalNodes><leafValues>-0.053266 0.072044</leafValues></_>
<_><internalNodes>0 -1 2568 -1.093438e-02</internalNodes><leafValues>-0.139249 0.026269</leafValues></_>
<_><internalNodes>0 -1 2569 1.751973e-01</internalNodes><leafValues>0.015778 -0.218839</leafValues></_>
<_><internalNodes>0 -1 2570 3.115462e-03</internalNodes><leafValues>-0.046042 0.076847</leafValues></_>
<_><internalNodes>0 -1 2571 1.980560e-03</internalNodes><leafValues>-0.047996 0.077497</leafValues></_>
<_><internalNodes>0 -1 2572 6.866158e-03</internalNodes><leafValues>0.015274 -0.236376</leafValues></_>
<_><internalNodes>0 -1 2573 -7.515235e-03</internalNodes><leafValues>-0.231894 0.014538</leafValues></_>
<_><internalNodes>0 -1 2574 -4.763825e-03</internalNodes><leafValues>0.074448 -0.046552</leafValues></_>
<_><internalNodes>0 -1 2575 -3.568260e-03</internalNodes><leafValues>0.090880 -0.043640</leafValues></_>
<_><internalNodes>0 -1 2576 1.826064e-03</internalNodes><leafValues>-0.085985 0.038246</leafValues></_>
<_><internalNodes>0 -1 2577 1.044211e-01</internalNodes><leafValues>0.023078 -0.164288</leafValues></_>
<_><internalNodes>0 -1 2578 9.038376e-03</internalNodes><leafValues>-0.051202 0.088824</leafValues></_>
<_><internalNodes>0 -1 2579 2.758374e-02</internalNodes><leafValues>0.018278 -0.222520</leafValues></_>
<_><internalNodes>0 -1 2580 1.325427e-02</internalNodes><leafValues>0.014148 -0.237120</leafValues></_>
<_><internalNodes>0 -1 2581 -5.384415e-02</internalNodes><leafValues>0.206665 -0.016974</leafValues></_>
<_><internalNodes>0 -1 2582 9.346642e-02</internalNodes><leafValues>-0.016088 0.223750</leafValues></_>
<_><internalNodes>0 -1 2583 -1.563652e-02</internalNodes><leafValues>-0.261902 0.015074</leafValues></_>
<_><internalNodes>0 -1 2584 7.286386e-04</internalNodes><leafValues>-0.088526 0.039780</leafValues></_>
<_><internalNodes>0 -1 2585 3.557937e-03</internalNodes><leafValues>-0.033543 0.103099</leafValues></_>
<_><internalNodes>0 -1 2586 1.549390e-01</internalNodes><leafValues>-0.015846 0.222791</leafValues></_>
<_><internalNodes>0 -1 2587 -3.537438e-03</internalNodes><leafValues>0.085858 -0.039904</leafValues></_>
<_><internalNodes>0 -1 2588 5.491497e-03</internalNodes><leafValues>-0.037697 0.101729</leafValues></_>
<_><internalNodes>0 -1 2589 4.464088e-04</internalNodes><leafValues>-0.091548 0.036715</leafValues></_>
<_><internalNodes>0 -1 2590 1.076126e-03</internalNodes><leafValues>-0.067967 0.046762</leafValues></_>
<_><internalNodes>0 -1 2591 -2.251182e-02</internalNodes><leafValues>0.054224 -0.063000</leafValues></_>
<_><internalNodes>0 -1 2592 4.323588e-04</internalNodes><leafValues>-0.047078 0.072452</leafValues></_>
<_><internalNodes>0 -1 2593 3.276111e-03</internalNodes><leafValues>-0.033822 0.096096</leafValues></_>
<_><internalNodes>0 -1 2594 -3.038211e-03</internalNodes><leafValues>0.101582 -0.034318</leafValues></_>
<_><internalNodes>0 -1 2595 -5.011952e-03</internalNodes><leafValues>-0.212599 0.019319</leafValues></_>
<_><internalNodes>0 -1 2596 -1.083983e-02</internalNodes><leafValues>-0.229069 0.014169</leafValues></_>
<_><internalNodes>0 -1 2597 4.979567e-03</internalNodes><leafValues>0.013760 -0.236067</leafValues></_>
<_><internalNodes>0 -1 2598 -1.070595e-02</internalNodes><leafValues>-0.230645 0.014247</leafValues></_>
<_><internalNodes>0 -1 2599 -1.080581e-02</internalNodes><leafValues>0.190652 -0.017785</leafValues></_>
<_><internalNodes>0 -1 2600 2.513407e-02</internalNodes><leafValues>0.016152 -0.258930</leafValues></_>
<_><internalNodes>0 -1 2601 2.597825e-03</internalNodes><leafValues>-0.036440 0.098162</leafValues></_>
<_><internalNodes>0 -1 2602 2.149569e-03</internalNodes><leafValues>-0.036066 0.109869</leafValues></_>
<_><internalNodes>0 -1 2603 1.305284e-02</internalNodes><leafValues>-0.024242 0.133407</leafValues></_>
<_><internalNodes>0 -1 2604 1.539923e-02</internalNodes><leafValues>0.013972 -0.235786</leafValues></_>
<_><internalNodes>0 -1 2605 3.596382e-03</internalNodes><leafValues>0.015449 -0.211382</leafValues></_>
<_><internalNodes>0 -1 2606 -1.511707e-04</internalNodes><leafValues>0.055326 -0.058352</leafValues></_>
<_><internalNodes>0 -1 2607 1.329895e-02</internalNodes><leafValues>-0.077664 0.042116</leafValues></_>
<_><internalNodes>0 -1 2608 8.769499e-04</internalNodes><leafValues>-0.048997 0.066603</leafValues></_>
</weakClassifiers></_>
</stages>
<features>
<_><rects><_>7 2 9 14 -1.</_><_>7 9 9 7 2.</_></rects></_>
<_><rects><_>3 3 18 12 -1.</_><_>9 3 6 12 3.</_></rects></_>
<_><rects><_>10 16 3 6 -1.</_><_>10 19 3 3 2.</_></rects></_>
<_><rects><_>0 2 6 18 -1.</_><_>3 2 3 18 2.</_></rects></_>
<_><rects><_>20 1 4 18 -1.</_><_>22 1 2 18 2.</_></rects></_>
<_><rects><_>2 3 5 2 -1.</_><_>2 4 5 1 2.</_></rects></_>
<_><rects><_>12 18 4 2 -1.</_><_>12 18 2 1 2.</_><_>14 19 2 1 2.</_></rects></_>
<_><rects><_>12 18 4 2 -1.</_><_>12 18 2 1 2.</_><_>14 19 2 1 2.</_></rects></_>
<_><rects><_>1 12 6 2 -1.</_><_>4 12 3 2 2.</_></rects></_>
<_><rects><_>20 1 4 18 -1.</_><_>22 1 2 18 2.</_></rects></_>
<_><rects><_>4 6 2 9 -1.</_><_>5 6 1 9 2.</_></rects></_>
<_><rects><_>13 13 8 4 -1.</_><_>17 13 4 4 2.</_></rects></_>
<_><rects><_>17 7 4 10 -1.</_><_>19 7 2 10 2.</_></rects></_>
<_><rects><_>21 0 2 10 -1.</_><_>22 0 1 10 2.</_></rects></_>
<_><rects><_>3 9 6 2 -1.</_><_>5 9 2 2 3.</_></rects></_>
<_><rects><_>2 11 3 4 -1.</_><_>3 11 1 4 3.</_></rects></_>
<_><rects><_>2 11 3 4 -1.</_><_>3 11 1 4 3.</_></rects></_>
<_><rects><_>5 5 10 12 -1.</_><_>5 9 10 4 3.</_></rects></_>
<_><rects><_>2 11 21 7 -1.</_><_>9 11 7 7 3.</_></rects></_>
<_><rects><_>9 1 5 14 -1.</_><_>9 8 5 7 2.</_></rects></_>
<_><rects><_>19 0 4 18 -1.</_><_>21 0 2 18 2.</_></rects></_>
<_><rects><_>9 17 7 4 -1.</_><_>9 19 7 2 2.</_></rects></_>
<_><rects><_>0 5 12 3 -1.</_><_>4 5 4 3 3.</_></rects></_>
<_><rects><_>17 2 5 2 -1.</_><_>17 3 5 1 2.</_></rects></_>
<_><rects><_>1 10 19 9 -1.</_><_>1 13 19 3 3.</_></rects></_>
<_><rects><_>0 10 4 9 -1.</_><_>2 10 2 9 2.</_></rects></_>
<_><rects><_>2 2 4 2 -1.</_><_>2 3 4 1 2.</_></rects></_>
<_><rects><_>11 4 6 10 -1.</_><_>14 4 3 10 2.</_></rects></_>
<_><rects><_>9 18 3 3 -1.</_><_>9 19 3 1 3.</_></rects></_>
<_><rects><_>9 18 3 3 -1.</_><_>9 19 3 1 3.</_></rects></_>
<_><rects><_>22 5 2 7 -1.</_><_>23 5 1 7 2.</_></rects></_>
<_><rects><_>22 5 2 7 -1.</_><_>23 5 1 7 2.</_></rects></_>
<_><rects><_>18 11 2 6 -1.</_><_>19 11 1 6 2.</_></rects></_>
<_><rects><_>15 12 8 4 -1.</_><_>19 12 4 4 2.</_></rects></_>
<_><rects><_>8 0 12 12 -1.</_><_>8 6 12 6 2.</_></rects></_>
<_><rects><_>2 11 21 7 -1.</_><_>9 11 7 7 3.</_></rects></_>
<_><rects><_>2 6 4 9 -1.</_><_>4 6 2 9 2.</_></rects></_>
<_><rects><_>3 9 2 8 -1.</_><_>4 9 1 8 2.</_></rects></_>
<_><rects><_>20 9 4 12 -1.</_><_>20 9 2 6 2.</_><_>22 15 2 6 2.</_></rects></_>
<_><rects><_>17 5 5 6 -1.</_><_>17 7 5 2 3.</_></rects></_>
<_><rects><_>7 18 9 3 -1.</_><_>7 19 9 1 3.</_></rects></_>
<_><rects><_>7 19 9 3 -1.</_><_>7 20 9 1 3.</_></rects></_>
<_><rects><_>1 14 10 8 -1.</_><_>1 14 5 4 2.</_><_>6 18 5 4 2.</_></rects></_>
<_><rects><_>4 4 2 13 -1.</_><_>5 4 1 13 2.</_></rects></_>
<_><rects><_>6 7 5 6 -1.</_><_>6 9 5 2 3.</_></rects></_>
<_><rects><_>4 9 4 3 -1.</_><_>6 9 2 3 2.</_></rects></_>
<_><rects><_>2 8 8 7 -1.</_><_>6 8 4 7 2.</_></rects></_>
<_><rects><_>0 4 2 18 -1.</_><_>0 4 1 9 2.</_><_>1 13 1 9 2.</_></rects></_>
<_><rects><_>0 4 2 18 -1.</_><_>0 4 1 9 2.</_><_>1 13 1 9 2.</_></rects></_>
<_><rects><_>0 10 6 6 -1.</_><_>0 12 6 2 3.</_></rects></_>
<_><rects><_>2 8 3 3 -1.</_><_>2 9 3 1 3.</_></rects></_>
<_><rects><_>4 19 14 3 -1.</_><_>4 20 14 1 3.</_></rects></_>
<_><rects><_>3 0 21 2 -1.</_><_>3 1 21 1 2.</_></rects></_>
<_><rects><_>19 6 3 8 -1.</_><_>20 6 1 8 3.</_></rects></_>
<_><rects><_>3 5 20 14 -1.</_><_>3 5 10 7 2.</_><_>13 12 10 7 2.</_></rects></_>
<_><rects><_>18 5 6 3 -1.</_><_>18 6 6 1 3.</_></rects></_>
<_><rects><_>22 2 2 22 -1.</_><_>23 2 1 22 2.</_></rects></_>
<_><rects><_>17 10 2 5 -1.</_><_>18 10 1 5 2.</_></rects></_>
<_><rects><_>16 6 4 6 -1.</_><_>18 6 2 6 2.</_></rects></_>
<_><rects><_>12 3 9 6 -1.</_><_>15 3 3 6 3.</_></rects></_>
<_><rects><_>22 2 2 22 -1.</_><_>23 2 1 22 2.</_></rects></_>
<_><rects><_>12 14 3 6 -1.</_><_>13 14 1 6 3.</_></rects></_>
<_><rects><_>8 8 6 5 -1.</_><_>10 8 2 5 3.</_></rects></_>
<_><rects><_>9 4 8 10 -1.</_><_>9 9 8 5 2.</_></rects></_>
<_><rects><_>1 6 21 12 -1.</_><_>8 6 7 12 3.</_></rects></_>
<_><rects><_>0 1 4 14 -1.</_><_>2 1 2 14 2.</_></rects></_>
<_><rects><_>7 15 8 6 -1.</_><_>7 18 8 3 2.</_></rects></_>
<_><rects><_>2 0 6 5 -1.</_><_>5 0 3 5 2.</_></rects></_>
<_><rects><_>20 4 2 18 -1.</_><_>21 4 1 18 2.</_></rects></_>
<_><rects><_>6 2 8 7 -1.</_><_>10 2 4 7 2.</_></rects></_>
<_><rects><_>5 0 12 6 -1.</_><_>9 0 4 6 3.</_></rects></_>
<_><rects><_>9 0 12 6 -1.</_><_>13 0 4 6 3.</_></rects></_>
<_><rects><_>22 1 2 19 -1.</_><_>23 1 1 19 2.</_></rects></_>
<_><rects><_>12 17 4 2 -1.</_><_>12 17 2 1 2.</_><_>14 18 2 1 2.</_></rects></_>
<_><rects><_>10 16 3 5 -1.</_><_>11 16 1 5 3.</_></rects></_>
<_><rects><_>3 2 2 15 -1.</_><_>4 2 1 15 2.</_></rects></_>
<_><rects><_>2 9 6 7 -1.</_><_>5 9 3 7 2.</_></rects></_>
<_><rects><_>18 6 2 12 -1.</_><_>19 6 1 12 2.</_></rects></_>
<_><rects><_>15 14 6 2 -1.</_><_>18 14 3 2 2.</_></rects></_>
<_><rects><_>9 3 7 4 -1.</_><_>9 5 7 2 2.</_></rects></_>
<_><rects><_>3 3 14 10 -1.</_><_>3 8 14 5 2.</_></rects></_>
<_><rects><_>1 13 6 3 -1.</_><_>1 14 6 1 3.</_></rects></_>
<_><rects><_>9 9 6 5 -1.</_><_>11 9 2 5 3.</_></rects></_>
<_><rects><_>8 1 11 16 -1.</_><_>8 9 11 8 2.</_></rects></_>
<_><rects><_>10 12 14 5 -1.</_><_>17 12 7 5 2.</_></rects></_>
<_><rects><_>12 17 6 2 -1.</_><_>12 17 3 1 2.</_><_>15 18 3 1 2.</_></rects></_>
<_><rects><_>3 15 5 3 -1.</_><_>3 16 5 1 3.</_></rects></_>
<_><rects><_>8 10 4 2 -1.</_><_>8 10 2 1 2.</_><_>10 11 2 1 2.</_></rects></_>
<_><rects><_>0 1 4 2 -1.</_><_>0 2 4 1 2.</_></rects></_>
<_><rects><_>12 17 6 2 -1.</_><_>12 17 3 1 2.</_><_>15 18 3 1 2.</_></rects></_>
<_><rects><_>2 7 5 3 -1.</_><_>2 8 5 1 3.</_></rects></_>
<_><rects><_>3 11 6 6 -1.</_><_>5 11 2 6 3.</_></rects></_>
<_><rects><_>20 4 4 16 -1.</_><_>20 4 2 8 2.</_><_>22 12 2 8 2.</_></rects></_>
<_><rects><_>20 5 4 6 -1.</_><_>22 5 2 6 2.</_></rects></_>
<_><rects><_>12 14 3 9 -1.</_><_>13 14 1 9 3.</_></rects></_>
<_><rects><_>9 17 10 4 -1.</_><_>9 17 5 2 2.</_><_>14 19 5 2 2.</_></rects></_>
<_><rects><_>8 18 6 2 -1.</_><_>8 19 6 1 2.</_></rects></_>
<_><rects><_>4 7 16 12 -1.</_><_>4 13 16 6 2.</_></rects></_>
<_><rects><_>20 7 4 3 -1.</_><_>20 8 4 1 3.</_></rects></_>
<_><rects><_>20 7 4 3 -1.</_><_>20 8 4 1 3.</_></rects></_>
<_><rects><_>21 11 3 4 -1.</_><_>22 11 1 4 3.</_></rects></_>
<_><rects><_>4 3 4 2 -1.</_><_>4 4 4 1 2.</_></rects></_>
<_><rects><_>8 0 10 6 -1.</_><_>8 3 10 3 2.</_></rects></_>
<_><rects><_>10 15 3 8 -1.</_><_>11 15 1 8 3.</_></rects></_>
<_><rects><_>11 16 7 3 -1.</_><_>11 17 7 1 3.</_></rects></_>
<_><rects><_>3 15 20 6 -1.</_><_>3 17 20 2 3.</_></rects></_>
<_><rects><_>10 17 11 3 -1.</_><_>10 18 11 1 3.</_></rects></_>
<_><rects><_>12 0 12 2 -1.</_><_>12 1 12 1 2.</_></rects></_>
<_><rects><_>9 13 3 7 -1.</_><_>10 13 1 7 3.</_></rects></_>
<_><rects><_>3 16 17 6 -1.</_><_>3 18 17 2 3.</_></rects></_>
<_><rects><_>8 19 10 2 -1.</_><_>8 20 10 1 2.</_></rects></_>
<_><rects><_>11 19 4 2 -1.</_><_>11 20 4 1 2.</_></rects></_>
<_><rects><_>5 9 6 4 -1.</_><_>7 9 2 4 3.</_></rects></_>
<_><rects><_>2 11 6 3 -1.</_><_>5 11 3 3 2.</_></rects></_>
<_><rects><_>4 7 2 6 -1.</_><_>5 7 1 6 2.</_></rects></_>
<_><rects><_>19 3 2 9 -1.</_><_>20 3 1 9 2.</_></rects></_>
<_><rects><_>14 6 10 9 -1.</_><_>19 6 5 9 2.</_></rects></_>
<_><rects><_>1 8 3 4 -1.</_><_>2 8 1 4 3.</_></rects></_>
<_><rects><_>1 2 2 22 -1.</_><_>1 2 1 11 2.</_><_>2 13 1 11 2.</_></rects></_>
<_><rects><_>1 5 7 2 -1.</_><_>1 6 7 1 2.</_></rects></_>
<_><rects><_>2 4 4 2 -1.</_><_>2 5 4 1 2.</_></rects></_>
<_><rects><_>7 13 4 6 -1.</_><_>7 13 2 3 2.</_><_>9 16 2 3 2.</_></rects></_>
<_><rects><_>0 15 9 2 -1.</_><_>0 16 9 1 2.</_></rects></_>
<_><rects><_>9 11 9 6 -1.</_><_>9 13 9 2 3.</_></rects></_>
<_><rects><_>3 16 21 6 -1.</_><_>3 18 21 2 3.</_></rects></_>
<_><rects><_>11 10 4 4 -1.</_><_>11 12 4 2 2.</_></rects></_>
<_><rects><_>1 12 2 8 -1.</_><_>2 12 1 8 2.</_></rects></_>
<_><rects><_>5 3 14 16 -1.</_><_>5 11 14 8 2.</_></rects></_>
<_><rects><_>9 17 5 3 -1.</_><_>9 18 5 1 3.</_></rects></_>
<_><rects><_>14 2 6 20 -1.</_><_>16 2 2 20 3.</_></rects></_>
<_><rects><_>16 7 4 2 -1.</_><_>18 7 2 2 2.</_></rects></_>
<_><rects><_>1 9 3 6 -1.</_><_>1 11 3 2 3.</_></rects></_>
<_><rects><_>1 17 10 4 -1.</_><_>1 17 5 2 2.</_><_>6 19 5 2 2.</_></rects></_>
<_><rects><_>17 8 5 2 -1.</_><_>17 9 5 1 2.</_></rects></_>
<_><rects><_>9 9 8 6 -1.</_><_>9 11 8 2 3.</_></rects></_>
<_><rects><_>18 10 4 6 -1.</_><_>18 12 4 2 3.</_></rects></_>
<_><rects><_>0 5 4 13 -1.</_><_>2 5 2 13 2.</_></rects></_>
<_><rects><_>9 13 3 7 -1.</_><_>10 13 1 7 3.</_></rects></_>
<_><rects><_>6 3 10 14 -1.</_><_>6 10 10 7 2.</_></rects></_>
<_><rects><_>2 8 21 11 -1.</_><_>9 8 7 11 3.</_></rects></_>
<_><rects><_>11 17 3 4 -1.</_><_>11 19 3 2 2.</_></rects></_>
<_><rects><_>0 4 9 10 -1.</_><_>3 4 3 10 3.</_></rects></_>
<_><rects><_>18 0 6 21 -1.</_><_>21 0 3 21 2.</_></rects></_>
<_><rects><_>10 0 6 12 -1.</_><_>10 6 6 6 2.</_></rects></_>
<_><rects><_>17 0 7 4 -1.</_><_>17 2 7 2 2.</_></rects></_>
<_><rects><_>7 8 10 6 -1.</_><_>7 10 10 2 3.</_></rects></_>
<_><rects><_>14 14 3 9 -1.</_><_>14 17 3 3 3.</_></rects></_>
<_><rects><_>6 2 12 6 -1.</_><_>10 2 4 6 3.</_></rects></_>
<_><rects><_>4 14 6 6 -1.</_><_>4 14 3 3 2.</_><_>7 17 3 3 2.</_></rects></_>
<_><rects><_>0 2 6 2 -1.</_><_>0 3 6 1 2.</_></rects></_>
<_><rects><_>10 19 4 3 -1.</_><_>10 20 4 1 3.</_></rects></_>
<_><rects><_>10 19 3 3 -1.</_><_>10 20 3 1 3.</_></rects></_>
<_><rects><_>18 11 6 3 -1.</_><_>18 12 6 1 3.</_></rects></_>
<_><rects><_>16 5 7 3 -1.</_><_>16 6 7 1 3.</_></rects></_>
<_><rects><_>4 4 16 16 -1.</_><_>4 4 8 8 2.</_><_>12 12 8 8 2.</_></rects></_>
<_><rects><_>12 12 2 4 -1.</_><_>13 12 1 4 2.</_></rects></_>
<_><rects><_>18 11 6 3 -1.</_><_>18 12 6 1 3.</_></rects></_>
<_><rects><_>0 4 2 15 -1.</_><_>1 4 1 15 2.</_></rects></_>
<_><rects><_>10 19 3 3 -1.</_><_>10 20 3 1 3.</_></rects></_>
<_><rects><_>8 18 6 3 -1.</_><_>8 19 6 1 3.</_></rects></_>
<_><rects><_>9 17 6 3 -1.</_><_>9 18 6 1 3.</_></rects></_>
<_><rects><_>3 5 4 11 -1.</_><_>5 5 2 11 2.</_></rects></_>
<_><rects><_>4 8 3 7 -1.</_><_>5 8 1 7 3.</_></rects></_>
<_><rects><_>10 6 3 6 -1.</_><_>10 9 3 3 2.</_></rects></_>
<_><rects><_>5 5 6 3 -1.</_><_>8 5 3 3 2.</_></rects></_>
<_><rects><_>4 0 12 7 -1.</_><_>8 0 4 7 3.</_></rects></_>
<_><rects><_>22 5 2 7 -1.</_><_>23 5 1 7 2.</_></rects></_>
<_><rects><_>0 4 3 4 -1.</_><_>1 4 1 4 3.</_></rects></_>
<_><rects><_>1 7 4 3 -1.</_><_>1 8 4 1 3.</_></rects></_>
<_><rects><_>1 16 10 3 -1.</_><_>1 17 10 1 3.</_></rects></_>
<_><rects><_>19 3 2 14 -1.</_><_>20 3 1 14 2.</_></rects></_>
<_><rects><_>17 11 6 4 -1.</_><_>20 11 3 4 2.</_></rects></_>
<_><rects><_>0 6 7 2 -1.</_><_>0 7 7 1 2.</_></rects></_>
<_><rects><_>2 2 17 10 -1.</_><_>2 7 17 5 2.</_></rects></_>
<_><rects><_>13 0 10 4 -1.</_><_>18 0 5 4 2.</_></rects></_>
<_><rects><_>9 17 6 3 -1.</_><_>9 18 6 1 3.</_></rects></_>
<_><rects><_>1 10 3 3 -1.</_><_>2 10 1 3 3.</_></rects></_>
<_><rects><_>0 5 8 12 -1.</_><_>4 5 4 12 2.</_></rects></_>
<_><rects><_>2 7 3 5 -1.</_><_>3 7 1 5 3.</_></rects></_>
<_><rects><_>4 0 14 2 -1.</_><_>4 1 14 1 2.</_></rects></_>
<_><rects><_>9 3 14 3 -1.</_><_>9 4 14 1 3.</_></rects></_>
<_><rects><_>0 5 8 6 -1.</_><_>0 7 8 2 3.</_></rects></_>
<_><rects><_>12 5 4 2 -1.</_><_>12 5 2 1 2.</_><_>14 6 2 1 2.</_></rects></_>
<_><rects><_>1 7 4 3 -1.</_><_>1 8 4 1 3.</_></rects></_>
<_><rects><_>11 0 4 2 -1.</_><_>13 0 2 2 2.</_></rects></_>
<_><rects><_>8 1 8 9 -1.</_><_>12 1 4 9 2.</_></rects></_>
<_><rects><_>10 7 6 2 -1.</_><_>10 7 3 1 2.</_><_>13 8 3 1 2.</_></rects></_>
<_><rects><_>10 11 8 1 -1.</_><_>14 11 4 1 2.</_></rects></_>
<_><rects><_>8 11 8 4 -1.</_><_>8 11 4 2 2.</_><_>12 13 4 2 2.</_></rects></_>
<_><rects><_>17 13 2 5 -1.</_><_>18 13 1 5 2.</_></rects></_>
<_><rects><_>16 5 7 3 -1.</_><_>16 6 7 1 3.</_></rects></_>
<_><rects><_>21 6 3 8 -1.</_><_>22 6 1 8 3.</_></rects></_>
<_><rects><_>17 6 6 8 -1.</_><_>19 6 2 8 3.</_></rects></_>
<_><rects><_>5 0 11 6 -1.</_><_>5 3 11 3 2.</_></rects></_>
<_><rects><_>9 1 4 9 -1.</_><_>9 4 4 3 3.</_></rects></_>
<_><rects><_>5 20 8 4 -1.</_><_>5 20 4 2 2.</_><_>9 22 4 2 2.</_></rects></_>
<_><rects><_>11 13 3 9 -1.</_><_>12 13 1 9 3.</_></rects></_>
<_><rects><_>1 9 6 6 -1.</_><_>1 12 6 3 2.</_></rects></_>
<_><rects><_>6 10 10 4 -1.</_><_>6 12 10 2 2.</_></rects></_>
<_><rects><_>11 10 5 6 -1.</_><_>11 12 5 2 3.</_></rects></_>
<_><rects><_>14 15 2 4 -1.</_><_>15 15 1 4 2.</_></rects></_>
<_><rects><_>11 16 6 4 -1.</_><_>13 16 2 4 3.</_></rects></_>
<_><rects><_>1 9 2 14 -1.</_><_>2 9 1 14 2.</_></rects></_>
<_><rects><_>0 1 11 6 -1.</_><_>0 4 11 3 2.</_></rects></_>
<_><rects><_>11 8 9 12 -1.</_><_>11 14 9 6 2.</_></rects></_>
<_><rects><_>12 16 4 2 -1.</_><_>12 16 2 1 2.</_><_>14 17 2 1 2.</_></rects></_>
<_><rects><_>0 3 8 2 -1.</_><_>0 4 8 1 2.</_></rects></_>
<_><rects><_>8 14 6 3 -1.</_><_>8 15 6 1 3.</_></rects></_>
<_><rects><_>16 15 7 3 -1.</_><_>16 16 7 1 3.</_></rects></_>
<_><rects><_>0 13 12 10 -1.</_><_>0 13 6 5 2.</_><_>6 18 6 5 2.</_></rects></_>
<_><rects><_>0 14 23 3 -1.</_><_>0 15 23 1 3.</_></rects></_>
<_><rects><_>5 1 2 4 -1.</_><_>5 1 1 2 2.</_><_>6 3 1 2 2.</_></rects></_>
<_><rects><_>7 13 3 5 -1.</_><_>8 13 1 5 3.</_></rects></_>
<_><rects><_>6 17 6 2 -1.</_><_>8 17 2 2 3.</_></rects></_>
<_><rects><_>8 17 3 7 -1.</_><_>9 17 1 7 3.</_></rects></_>
<_><rects><_>8 13 8 3 -1.</_><_>8 14 8 1 3.</_></rects></_>
<_><rects><_>0 2 4 20 -1.</_><_>0 2 2 10 2.</_><_>2 12 2 10 2.</_></rects></_>
<_><rects><_>10 14 4 3 -1.</_><_>12 14 2 3 2.</_></rects></_>
<_><rects><_>1 7 22 4 -1.</_><_>1 9 22 2 2.</_></rects></_>
<_><rects><_>8 8 14 6 -1.</_><_>8 10 14 2 3.</_></rects></_>
<_><rects><_>0 4 3 4 -1.</_><_>1 4 1 4 3.</_></rects></_>
<_><rects><_>1 11 6 3 -1.</_><_>1 12 6 1 3.</_></rects></_>
<_><rects><_>3 9 3 3 -1.</_><_>4 9 1 3 3.</_></rects></_>
<_><rects><_>3 1 2 21 -1.</_><_>4 1 1 21 2.</_></rects></_>
<_><rects><_>17 10 3 3 -1.</_><_>17 11 3 1 3.</_></rects></_>
<_><rects><_>1 21 20 3 -1.</_><_>1 22 20 1 3.</_></rects></_>
<_><rects><_>10 19 6 4 -1.</_><_>10 19 3 2 2.</_><_>13 21 3 2 2.</_></rects></_>
<_><rects><_>11 13 3 9 -1.</_><_>12 13 1 9 3.</_></rects></_>
<_><rects><_>15 8 6 4 -1.</_><_>17 8 2 4 3.</_></rects></_>
<_><rects><_>10 0 4 16 -1.</_><_>12 0 2 16 2.</_></rects></_>
<_><rects><_>10 0 9 7 -1.</_><_>13 0 3 7 3.</_></rects></_>
<_><rects><_>11 3 4 6 -1.</_><_>11 6 4 3 2.</_></rects></_>
<_><rects><_>8 4 11 6 -1.</_><_>8 7 11 3 2.</_></rects></_>
<_><rects><_>1 16 10 3 -1.</_><_>1 17 10 1 3.</_></rects></_>
<_><rects><_>7 5 11 6 -1.</_><_>7 8 11 3 2.</_></rects></_>
<_><rects><_>8 9 5 2 -1.</_><_>8 10 5 1 2.</_></rects></_>
<_><rects><_>6 9 4 2 -1.</_><_>6 10 4 1 2.</_></rects></_>
<_><rects><_>20 0 4 20 -1.</_><_>22 0 2 20 2.</_></rects></_>
<_><rects><_>21 0 2 23 -1.</_><_>22 0 1 23 2.</_></rects></_>
<_><rects><_>17 2 6 20 -1.</_><_>19 2 2 20 3.</_></rects></_>
<_><rects><_>12 5 8 9 -1.</_><_>16 5 4 9 2.</_></rects></_>
<_><rects><_>3 9 20 14 -1.</_><_>13 9 10 14 2.</_></rects></_>
<_><rects><_>5 8 16 12 -1.</_><_>5 8 8 6 2.</_><_>13 14 8 6 2.</_></rects></_>
<_><rects><_>17 6 3 3 -1.</_><_>18 6 1 3 3.</_></rects></_>
<_><rects><_>19 7 2 6 -1.</_><_>19 9 2 2 3.</_></rects></_>
<_><rects><_>7 2 10 14 -1.</_><_>12 2 5 14 2.</_></rects></_>
<_><rects><_>21 4 2 18 -1.</_><_>22 4 1 18 2.</_></rects></_>
<_><rects><_>19 8 3 3 -1.</_><_>19 9 3 1 3.</_></rects></_>
<_><rects><_>16 8 4 2 -1.</_><_>18 8 2 2 2.</_></rects></_>
<_><rects><_>2 0 18 2 -1.</_><_>8 0 6 2 3.</_></rects></_>
<_><rects><_>10 13 6 2 -1.</_><_>10 13 3 1 2.</_><_>13 14 3 1 2.</_></rects></_>
<_><rects><_>11 13 3 6 -1.</_><_>11 16 3 3 2.</_></rects></_>
<_><rects><_>8 13 8 3 -1.</_><_>8 14 8 1 3.</_></rects></_>
<_><rects><_>9 4 7 18 -1.</_><_>9 10 7 6 3.</_></rects></_>
<_><rects><_>17 7 6 11 -1.</_><_>19 7 2 11 3.</_></rects></_>
<_><rects><_>6 16 4 2 -1.</_><_>8 16 2 2 2.</_></rects></_>
<_><rects><_>10 17 3 3 -1.</_><_>10 18 3 1 3.</_></rects></_>
<_><rects><_>5 4 11 4 -1.</_><_>5 6 11 2 2.</_></rects></_>
<_><rects><_>1 2 4 20 -1.</_><_>3 2 2 20 2.</_></rects></_>
<_><rects><_>11 7 2 4 -1.</_><_>11 9 2 2 2.</_></rects></_>
<_><rects><_>4 3 15 7 -1.</_><_>9 3 5 7 3.</_></rects></_>
<_><rects><_>17 6 3 3 -1.</_><_>18 6 1 3 3.</_></rects></_>
<_><rects><_>5 13 9 3 -1.</_><_>5 14 9 1 3.</_></rects></_>
<_><rects><_>7 12 7 3 -1.</_><_>7 13 7 1 3.</_></rects></_>
<_><rects><_>8 12 5 3 -1.</_><_>8 13 5 1 3.</_></rects></_>
<_><rects><_>1 8 16 12 -1.</_><_>1 14 16 6 2.</_></rects></_>
<_><rects><_>9 17 4 3 -1.</_><_>9 18 4 1 3.</_></rects></_>
<_><rects><_>11 17 8 4 -1.</_><_>11 17 4 2 2.</_><_>15 19 4 2 2.</_></rects></_>
<_><rects><_>14 0 8 3 -1.</_><_>18 0 4 3 2.</_></rects></_>
<_><rects><_>15 17 2 4 -1.</_><_>16 17 1 4 2.</_></rects></_>
<_><rects><_>7 0 8 6 -1.</_><_>11 0 4 6 2.</_></rects></_>
<_><rects><_>6 16 3 3 -1.</_><_>7 16 1 3 3.</_></rects></_>
<_><rects><_>16 4 3 8 -1.</_><_>17 4 1 8 3.</_></rects></_>
<_><rects><_>0 1 5 8 -1.</_><_>0 5 5 4 2.</_></rects></_>
<_><rects><_>9 0 9 8 -1.</_><_>9 4 9 4 2.</_></rects></_>
<_><rects><_>8 9 8 4 -1.</_><_>8 11 8 2 2.</_></rects></_>
<_><rects><_>0 7 24 13 -1.</_><_>8 7 8 13 3.</_></rects></_>
<_><rects><_>13 6 4 2 -1.</_><_>13 7 4 1 2.</_></rects></_>
<_><rects><_>4 13 8 1 -1.</_><_>8 13 4 1 2.</_></rects></_>
<_><rects><_>17 4 2 12 -1.</_><_>18 4 1 12 2.</_></rects></_>
<_><rects><_>12 10 4 2 -1.</_><_>14 10 2 2 2.</_></rects></_>
<_><rects><_>11 1 6 2 -1.</_><_>14 1 3 2 2.</_></rects></_>
<_><rects><_>3 7 8 3 -1.</_><_>3 8 8 1 3.</_></rects></_>
<_><rects><_>5 19 4 2 -1.</_><_>7 19 2 2 2.</_></rects></_>
<_><rects><_>8 16 5 2 -1.</_><_>8 17 5 1 2.</_></rects></_>
<_><rects><_>11 19 3 3 -1.</_><_>11 20 3 1 3.</_></rects></_>
<_><rects><_>11 19 3 3 -1.</_><_>11 20 3 1 3.</_></rects></_>
<_><rects><_>15 7 2 5 -1.</_><_>16 7 1 5 2.</_></rects></_>
<_><rects><_>21 4 3 12 -1.</_><_>21 8 3 4 3.</_></rects></_>
<_><rects><_>7 0 10 1 -1.</_><_>12 0 5 1 2.</_></rects></_>
<_><rects><_>7 1 2 4 -1.</_><_>8 1 1 4 2.</_></rects></_>
<_><rects><_>22 5 2 16 -1.</_><_>23 5 1 16 2.</_></rects></_>
<_><rects><_>6 16 3 3 -1.</_><_>7 16 1 3 3.</_></rects></_>
<_><rects><_>19 5 3 9 -1.</_><_>19 8 3 3 3.</_></rects></_>
<_><rects><_>12 10 4 2 -1.</_><_>14 10 2 2 2.</_></rects></_>
<_><rects><_>7 7 9 6 -1.</_><_>10 7 3 6 3.</_></rects></_>
<_><rects><_>4 15 4 3 -1.</_><_>4 16 4 1 3.</_></rects></_>
<_><rects><_>0 10 5 6 -1.</_><_>0 12 5 2 3.</_></rects></_>
<_><rects><_>9 8 2 5 -1.</_><_>10 8 1 5 2.</_></rects></_>
<_><rects><_>11 18 5 3 -1.</_><_>11 19 5 1 3.</_></rects></_>
<_><rects><_>2 2 6 6 -1.</_><_>2 4 6 2 3.</_></rects></_>
<_><rects><_>3 8 5 9 -1.</_><_>3 11 5 3 3.</_></rects></_>
<_><rects><_>15 17 2 4 -1.</_><_>16 17 1 4 2.</_></rects></_>
<_><rects><_>4 14 4 2 -1.</_><_>4 15 4 1 2.</_></rects></_>
<_><rects><_>5 8 12 1 -1.</_><_>11 8 6 1 2.</_></rects></_>
<_><rects><_>9 8 2 5 -1.</_><_>10 8 1 5 2.</_></rects></_>
<_><rects><_>5 1 4 10 -1.</_><_>5 1 2 5 2.</_><_>7 6 2 5 2.</_></rects></_>
<_><rects><_>11 19 3 3 -1.</_><_>11 20 3 1 3.</_></rects></_>
<_><rects><_>18 7 6 3 -1.</_><_>18 8 6 1 3.</_></rects></_>
<_><rects><_>6 20 10 3 -1.</_><_>6 21 10 1 3.</_></rects></_>
<_><rects><_>16 7 4 3 -1.</_><_>16 8 4 1 3.</_></rects></_>
<_><rects><_>0 15 24 3 -1.</_><_>8 15 8 3 3.</_></rects></_>
<_><rects><_>11 8 9 3 -1.</_><_>11 9 9 1 3.</_></rects></_>
<_><rects><_>3 14 20 9 -1.</_><_>3 17 20 3 3.</_></rects></_>
<_><rects><_>9 0 9 6 -1.</_><_>9 2 9 2 3.</_></rects></_>
<_><rects><_>8 3 7 10 -1.</_><_>8 8 7 5 2.</_></rects></_>
<_><rects><_>9 4 4 8 -1.</_><_>9 8 4 4 2.</_></rects></_>
<_><rects><_>13 15 3 3 -1.</_><_>14 15 1 3 3.</_></rects></_>
<_><rects><_>7 3 3 4 -1.</_><_>7 5 3 2 2.</_></rects></_>
<_><rects><_>20 9 3 5 -1.</_><_>21 9 1 5 3.</_></rects></_>
<_><rects><_>18 2 6 9 -1.</_><_>20 2 2 9 3.</_></rects></_>
<_><rects><_>14 1 7 3 -1.</_><_>14 2 7 1 3.</_></rects></_>
<_><rects><_>7 0 10 6 -1.</_><_>7 3 10 3 2.</_></rects></_>
<_><rects><_>0 0 2 21 -1.</_><_>1 0 1 21 2.</_></rects></_>
<_><rects><_>4 2 15 9 -1.</_><_>9 2 5 9 3.</_></rects></_>
<_><rects><_>6 3 12 6 -1.</_><_>12 3 6 6 2.</_></rects></_>
<_><rects><_>2 1 4 2 -1.</_><_>2 2 4 1 2.</_></rects></_>
<_><rects><_>6 16 5 2 -1.</_><_>6 17 5 1 2.</_></rects></_>
<_><rects><_>1 5 8 13 -1.</_><_>5 5 4 13 2.</_></rects></_>
<_><rects><_>13 15 3 3 -1.</_><_>14 15 1 3 3.</_></rects></_>
<_><rects><_>11 15 2 7 -1.</_><_>12 15 1 7 2.</_></rects></_>
<_><rects><_>0 8 24 15 -1.</_><_>12 8 12 15 2.</_></rects></_>
<_><rects><_>12 10 6 10 -1.</_><_>15 10 3 10 2.</_></rects></_>
<_><rects><_>15 14 2 7 -1.</_><_>16 14 1 7 2.</_></rects></_>
<_><rects><_>5 13 9 3 -1.</_><_>5 14 9 1 3.</_></rects></_>
<_><rects><_>2 11 18 6 -1.</_><_>2 13 18 2 3.</_></rects></_>
<_><rects><_>17 11 7 3 -1.</_><_>17 12 7 1 3.</_></rects></_>
<_><rects><_>3 13 6 2 -1.</_><_>5 13 2 2 3.</_></rects></_>
<_><rects><_>4 5 3 8 -1.</_><_>5 5 1 8 3.</_></rects></_>
<_><rects><_>0 8 24 15 -1.</_><_>12 8 12 15 2.</_></rects></_>
<_><rects><_>11 15 2 5 -1.</_><_>12 15 1 5 2.</_></rects></_>
<_><rects><_>11 15 8 3 -1.</_><_>11 16 8 1 3.</_></rects></_>
<_><rects><_>10 15 5 3 -1.</_><_>10 16 5 1 3.</_></rects></_>
<_><rects><_>11 5 2 4 -1.</_><_>12 5 1 4 2.</_></rects></_>
<_><rects><_>8 0 6 5 -1.</_><_>10 0 2 5 3.</_></rects></_>
<_><rects><_>9 0 6 7 -1.</_><_>12 0 3 7 2.</_></rects></_>
<_><rects><_>11 4 2 4 -1.</_><_>11 6 2 2 2.</_></rects></_>
<_><rects><_>11 20 4 2 -1.</_><_>11 20 2 1 2.</_><_>13 21 2 1 2.</_></rects></_>
<_><rects><_>7 7 6 8 -1.</_><_>9 7 2 8 3.</_></rects></_>
<_><rects><_>15 6 8 12 -1.</_><_>19 6 4 12 2.</_></rects></_>
<_><rects><_>15 6 8 12 -1.</_><_>19 6 4 12 2.</_></rects></_>
<_><rects><_>0 4 2 6 -1.</_><_>0 6 2 2 3.</_></rects></_>
<_><rects><_>13 11 4 3 -1.</_><_>13 12 4 1 3.</_></rects></_>
<_><rects><_>8 11 10 3 -1.</_><_>8 12 10 1 3.</_></rects></_>
<_><rects><_>14 12 9 3 -1.</_><_>14 13 9 1 3.</_></rects></_>
<_><rects><_>15 13 5 2 -1.</_><_>15 14 5 1 2.</_></rects></_>
<_><rects><_>13 7 3 3 -1.</_><_>14 7 1 3 3.</_></rects></_>
<_><rects><_>13 8 3 11 -1.</_><_>14 8 1 11 3.</_></rects></_>
<_><rects><_>7 10 3 12 -1.</_><_>8 10 1 12 3.</_></rects></_>
<_><rects><_>6 3 12 21 -1.</_><_>6 10 12 7 3.</_></rects></_>
<_><rects><_>4 6 18 13 -1.</_><_>10 6 6 13 3.</_></rects></_>
<_><rects><_>18 1 6 21 -1.</_><_>21 1 3 21 2.</_></rects></_>
<_><rects><_>1 4 5 20 -1.</_><_>1 14 5 10 2.</_></rects></_>
<_><rects><_>3 12 6 5 -1.</_><_>6 12 3 5 2.</_></rects></_>
<_><rects><_>0 0 8 4 -1.</_><_>4 0 4 4 2.</_></rects></_>
<_><rects><_>11 18 4 3 -1.</_><_>11 19 4 1 3.</_></rects></_>
<_><rects><_>18 0 5 8 -1.</_><_>18 4 5 4 2.</_></rects></_>
<_><rects><_>17 10 3 3 -1.</_><_>18 10 1 3 3.</_></rects></_>
<_><rects><_>10 0 8 12 -1.</_><_>10 6 8 6 2.</_></rects></_>
<_><rects><_>9 0 10 11 -1.</_><_>14 0 5 11 2.</_></rects></_>
<_><rects><_>10 10 7 2 -1.</_><_>10 11 7 1 2.</_></rects></_>
<_><rects><_>7 9 11 6 -1.</_><_>7 11 11 2 3.</_></rects></_>
<_><rects><_>4 15 2 4 -1.</_><_>5 15 1 4 2.</_></rects></_>
<_><rects><_>3 9 6 5 -1.</_><_>5 9 2 5 3.</_></rects></_>
<_><rects><_>4 10 2 4 -1.</_><_>5 10 1 4 2.</_></rects></_>
<_><rects><_>5 8 9 9 -1.</_><_>5 11 9 3 3.</_></rects></_>
<_><rects><_>17 10 3 3 -1.</_><_>18 10 1 3 3.</_></rects></_>
<_><rects><_>15 13 2 6 -1.</_><_>15 13 1 3 2.</_><_>16 16 1 3 2.</_></rects></_>
<_><rects><_>13 20 8 1 -1.</_><_>17 20 4 1 2.</_></rects></_>
<_><rects><_>0 4 9 3 -1.</_><_>0 5 9 1 3.</_></rects></_>
<_><rects><_>7 0 9 5 -1.</_><_>10 0 3 5 3.</_></rects></_>
<_><rects><_>7 1 9 12 -1.</_><_>10 1 3 12 3.</_></rects></_>
<_><rects><_>4 0 13 4 -1.</_><_>4 2 13 2 2.</_></rects></_>
<_><rects><_>9 1 7 4 -1.</_><_>9 3 7 2 2.</_></rects></_>
<_><rects><_>11 18 4 3 -1.</_><_>11 19 4 1 3.</_></rects></_>
<_><rects><_>4 15 2 4 -1.</_><_>5 15 1 4 2.</_></rects></_>
<_><rects><_>6 18 4 4 -1.</_><_>6 20 4 2 2.</_></rects></_>
<_><rects><_>10 14 12 1 -1.</_><_>16 14 6 1 2.</_></rects></_>
<_><rects><_>6 8 18 10 -1.</_><_>15 8 9 10 2.</_></rects></_>
<_><rects><_>4 6 5 4 -1.</_><_>4 8 5 2 2.</_></rects></_>
<_><rects><_>9 5 3 8 -1.</_><_>10 5 1 8 3.</_></rects></_>
<_><rects><_>7 7 6 6 -1.</_><_>9 7 2 6 3.</_></rects></_>
<_><rects><_>11 15 3 5 -1.</_><_>12 15 1 5 3.</_></rects></_>
<_><rects><_>9 13 7 3 -1.</_><_>9 14 7 1 3.</_></rects></_>
<_><rects><_>9 13 7 3 -1.</_><_>9 14 7 1 3.</_></rects></_>
<_><rects><_>2 3 7 3 -1.</_><_>2 4 7 1 3.</_></rects></_>
<_><rects><_>5 14 4 4 -1.</_><_>5 14 2 2 2.</_><_>7 16 2 2 2.</_></rects></_>
<_><rects><_>10 13 3 6 -1.</_><_>11 13 1 6 3.</_></rects></_>
<_><rects><_>16 15 4 4 -1.</_><_>16 15 2 2 2.</_><_>18 17 2 2 2.</_></rects></_>
<_><rects><_>13 8 5 2 -1.</_><_>13 9 5 1 2.</_></rects></_>
<_><rects><_>8 18 6 6 -1.</_><_>8 20 6 2 3.</_></rects></_>
<_><rects><_>18 15 4 3 -1.</_><_>18 16 4 1 3.</_></rects></_>
<_><rects><_>20 0 4 2 -1.</_><_>20 1 4 1 2.</_></rects></_>
<_><rects><_>4 5 3 12 -1.</_><_>4 9 3 4 3.</_></rects></_>
<_><rects><_>7 6 10 3 -1.</_><_>7 7 10 1 3.</_></rects></_>
<_><rects><_>1 2 22 3 -1.</_><_>1 3 22 1 3.</_></rects></_>
<_><rects><_>13 9 9 6 -1.</_><_>16 9 3 6 3.</_></rects></_>
<_><rects><_>10 13 10 1 -1.</_><_>15 13 5 1 2.</_></rects></_>
<_><rects><_>4 0 9 8 -1.</_><_>7 0 3 8 3.</_></rects></_>
<_><rects><_>6 8 2 4 -1.</_><_>7 8 1 4 2.</_></rects></_>
<_><rects><_>6 2 2 10 -1.</_><_>6 2 1 5 2.</_><_>7 7 1 5 2.</_></rects></_>
<_><rects><_>13 13 3 6 -1.</_><_>14 13 1 6 3.</_></rects></_>
<_><rects><_>1 14 14 4 -1.</_><_>1 16 14 2 2.</_></rects></_>
<_><rects><_>15 15 2 6 -1.</_><_>15 17 2 2 3.</_></rects></_>
<_><rects><_>14 17 4 2 -1.</_><_>14 17 2 1 2.</_><_>16 18 2 1 2.</_></rects></_>
<_><rects><_>14 17 4 2 -1.</_><_>14 17 2 1 2.</_><_>16 18 2 1 2.</_></rects></_>
<_><rects><_>6 8 12 10 -1.</_><_>6 8 6 5 2.</_><_>12 13 6 5 2.</_></rects></_>
<_><rects><_>7 10 8 4 -1.</_><_>7 10 4 2 2.</_><_>11 12 4 2 2.</_></rects></_>
<_><rects><_>1 15 4 3 -1.</_><_>1 16 4 1 3.</_></rects></_>
<_><rects><_>12 12 8 3 -1.</_><_>12 13 8 1 3.</_></rects></_>
<_><rects><_>21 6 2 6 -1.</_><_>21 8 2 2 3.</_></rects></_>
<_><rects><_>3 16 4 2 -1.</_><_>3 16 2 1 2.</_><_>5 17 2 1 2.</_></rects></_>
<_><rects><_>19 9 5 6 -1.</_><_>19 11 5 2 3.</_></rects></_>
<_><rects><_>11 5 3 6 -1.</_><_>11 8 3 3 2.</_></rects></_>
<_><rects><_>7 4 15 10 -1.</_><_>7 9 15 5 2.</_></rects></_>
<_><rects><_>9 11 10 3 -1.</_><_>9 12 10 1 3.</_></rects></_>
<_><rects><_>10 13 2 7 -1.</_><_>11 13 1 7 2.</_></rects></_>
<_><rects><_>2 14 8 6 -1.</_><_>2 14 4 3 2.</_><_>6 17 4 3 2.</_></rects></_>
<_><rects><_>10 7 11 15 -1.</_><_>10 12 11 5 3.</_></rects></_>
<_><rects><_>6 1 8 10 -1.</_><_>10 1 4 10 2.</_></rects></_>
<_><rects><_>2 2 2 5 -1.</_><_>3 2 1 5 2.</_></rects></_>
<_><rects><_>12 7 3 6 -1.</_><_>13 7 1 6 3.</_></rects></_>
<_><rects><_>12 11 3 11 -1.</_><_>13 11 1 11 3.</_></rects></_>
<_><rects><_>4 2 6 14 -1.</_><_>6 2 2 14 3.</_></rects></_>
<_><rects><_>1 1 8 15 -1.</_><_>5 1 4 15 2.</_></rects></_>
<_><rects><_>16 6 2 5 -1.</_><_>17 6 1 5 2.</_></rects></_>
<_><rects><_>0 9 18 9 -1.</_><_>9 9 9 9 2.</_></rects></_>
<_><rects><_>2 3 20 21 -1.</_><_>2 10 20 7 3.</_></rects></_>
<_><rects><_>6 3 12 21 -1.</_><_>6 10 12 7 3.</_></rects></_>
<_><rects><_>7 7 11 4 -1.</_><_>7 9 11 2 2.</_></rects></_>
<_><rects><_>10 0 6 4 -1.</_><_>12 0 2 4 3.</_></rects></_>
<_><rects><_>8 1 6 3 -1.</_><_>10 1 2 3 3.</_></rects></_>
<_><rects><_>10 2 10 9 -1.</_><_>15 2 5 9 2.</_></rects></_>
<_><rects><_>12 3 3 4 -1.</_><_>12 5 3 2 2.</_></rects></_>
<_><rects><_>6 2 2 10 -1.</_><_>6 7 2 5 2.</_></rects></_>
<_><rects><_>5 7 2 8 -1.</_><_>6 7 1 8 2.</_></rects></_>
<_><rects><_>17 3 4 3 -1.</_><_>17 4 4 1 3.</_></rects></_>
<_><rects><_>10 15 5 6 -1.</_><_>10 18 5 3 2.</_></rects></_>
<_><rects><_>8 15 7 3 -1.</_><_>8 16 7 1 3.</_></rects></_>
<_><rects><_>8 15 7 3 -1.</_><_>8 16 7 1 3.</_></rects></_>
<_><rects><_>8 12 3 12 -1.</_><_>8 16 3 4 3.</_></rects></_>
<_><rects><_>3 1 8 1 -1.</_><_>7 1 4 1 2.</_></rects></_>
<_><rects><_>9 19 12 3 -1.</_><_>9 20 12 1 3.</_></rects></_>
<_><rects><_>7 19 15 3 -1.</_><_>7 20 15 1 3.</_></rects></_>
<_><rects><_>14 4 8 3 -1.</_><_>14 5 8 1 3.</_></rects></_>
<_><rects><_>0 4 3 3 -1.</_><_>0 5 3 1 3.</_></rects></_>
<_><rects><_>7 10 17 3 -1.</_><_>7 11 17 1 3.</_></rects></_>
<_><rects><_>0 7 24 3 -1.</_><_>0 8 24 1 3.</_></rects></_>
<_><rects><_>0 14 12 6 -1.</_><_>0 16 12 2 3.</_></rects></_>
<_><rects><_>5 3 8 5 -1.</_><_>9 3 4 5 2.</_></rects></_>
<_><rects><_>7 8 6 2 -1.</_><_>9 8 2 2 3.</_></rects></_>
<_><rects><_>19 11 5 2 -1.</_><_>19 12 5 1 2.</_></rects></_>
<_><rects><_>13 1 3 14 -1.</_><_>14 1 1 14 3.</_></rects></_>
<_><rects><_>12 8 6 10 -1.</_><_>12 13 6 5 2.</_></rects></_>
<_><rects><_>8 9 4 8 -1.</_><_>8 9 2 4 2.</_><_>10 13 2 4 2.</_></rects></_>
<_><rects><_>14 13 3 9 -1.</_><_>15 13 1 9 3.</_></rects></_>
<_><rects><_>5 9 7 3 -1.</_><_>5 10 7 1 3.</_></rects></_>
<_><rects><_>5 8 14 1 -1.</_><_>12 8 7 1 2.</_></rects></_>
<_><rects><_>8 16 3 6 -1.</_><_>9 16 1 6 3.</_></rects></_>
<_><rects><_>1 5 3 8 -1.</_><_>2 5 1 8 3.</_></rects></_>
<_><rects><_>0 5 6 3 -1.</_><_>2 5 2 3 3.</_></rects></_>
<_><rects><_>4 6 3 3 -1.</_><_>5 6 1 3 3.</_></rects></_>
<_><rects><_>1 19 5 3 -1.</_><_>1 20 5 1 3.</_></rects></_>
<_><rects><_>21 1 2 21 -1.</_><_>22 1 1 21 2.</_></rects></_>
<_><rects><_>2 11 2 6 -1.</_><_>2 11 1 3 2.</_><_>3 14 1 3 2.</_></rects></_>
<_><rects><_>3 5 3 4 -1.</_><_>4 5 1 4 3.</_></rects></_>
<_><rects><_>7 13 3 7 -1.</_><_>8 13 1 7 3.</_></rects></_>
<_><rects><_>21 0 3 18 -1.</_><_>21 9 3 9 2.</_></rects></_>
<_><rects><_>8 5 5 2 -1.</_><_>8 6 5 1 2.</_></rects></_>
<_><rects><_>21 9 2 7 -1.</_><_>22 9 1 7 2.</_></rects></_>
<_><rects><_>3 8 11 2 -1.</_><_>3 9 11 1 2.</_></rects></_>
<_><rects><_>2 7 8 6 -1.</_><_>2 9 8 2 3.</_></rects></_>
<_><rects><_>7 8 6 6 -1.</_><_>7 8 3 3 2.</_><_>10 11 3 3 2.</_></rects></_>
<_><rects><_>0 7 24 15 -1.</_><_>12 7 12 15 2.</_></rects></_>
<_><rects><_>1 0 16 6 -1.</_><_>1 3 16 3 2.</_></rects></_>
<_><rects><_>7 9 4 4 -1.</_><_>7 9 2 2 2.</_><_>9 11 2 2 2.</_></rects></_>
<_><rects><_>2 8 7 2 -1.</_><_>2 9 7 1 2.</_></rects></_>
<_><rects><_>4 5 3 3 -1.</_><_>4 6 3 1 3.</_></rects></_>
<_><rects><_>4 3 9 5 -1.</_><_>7 3 3 5 3.</_></rects></_>
<_><rects><_>8 2 4 6 -1.</_><_>8 5 4 3 2.</_></rects></_>
<_><rects><_>4 15 4 6 -1.</_><_>4 15 2 3 2.</_><_>6 18 2 3 2.</_></rects></_>
<_><rects><_>1 9 4 8 -1.</_><_>1 13 4 4 2.</_></rects></_>
<_><rects><_>14 3 3 15 -1.</_><_>15 3 1 15 3.</_></rects></_>
<_><rects><_>6 15 3 9 -1.</_><_>7 15 1 9 3.</_></rects></_>
<_><rects><_>12 0 1 8 -1.</_><_>12 4 1 4 2.</_></rects></_>
<_><rects><_>0 0 2 13 -1.</_><_>1 0 1 13 2.</_></rects></_>
<_><rects><_>16 12 5 3 -1.</_><_>16 13 5 1 3.</_></rects></_>
<_><rects><_>9 1 7 4 -1.</_><_>9 3 7 2 2.</_></rects></_>
<_><rects><_>4 6 2 6 -1.</_><_>4 8 2 2 3.</_></rects></_>
<_><rects><_>1 7 11 3 -1.</_><_>1 8 11 1 3.</_></rects></_>
<_><rects><_>1 6 2 6 -1.</_><_>1 8 2 2 3.</_></rects></_>
<_><rects><_>0 7 3 6 -1.</_><_>1 7 1 6 3.</_></rects></_>
<_><rects><_>10 21 4 3 -1.</_><_>10 22 4 1 3.</_></rects></_>
<_><rects><_>12 8 4 3 -1.</_><_>12 9 4 1 3.</_></rects></_>
<_><rects><_>10 20 12 4 -1.</_><_>10 20 6 2 2.</_><_>16 22 6 2 2.</_></rects></_>
<_><rects><_>6 13 12 1 -1.</_><_>10 13 4 1 3.</_></rects></_>
<_><rects><_>8 0 5 10 -1.</_><_>8 5 5 5 2.</_></rects></_>
<_><rects><_>6 12 6 2 -1.</_><_>6 12 3 1 2.</_><_>9 13 3 1 2.</_></rects></_>
<_><rects><_>17 3 2 6 -1.</_><_>18 3 1 6 2.</_></rects></_>
<_><rects><_>9 3 10 12 -1.</_><_>9 9 10 6 2.</_></rects></_>
<_><rects><_>3 8 18 11 -1.</_><_>9 8 6 11 3.</_></rects></_>
<_><rects><_>2 15 8 6 -1.</_><_>2 15 4 3 2.</_><_>6 18 4 3 2.</_></rects></_>
<_><rects><_>14 16 2 4 -1.</_><_>14 18 2 2 2.</_></rects></_>
<_><rects><_>0 4 12 2 -1.</_><_>4 4 4 2 3.</_></rects></_>
<_><rects><_>20 4 4 7 -1.</_><_>22 4 2 7 2.</_></rects></_>
<_><rects><_>2 0 2 6 -1.</_><_>2 3 2 3 2.</_></rects></_>
<_><rects><_>6 18 6 2 -1.</_><_>6 18 3 1 2.</_><_>9 19 3 1 2.</_></rects></_>
<_><rects><_>4 8 6 9 -1.</_><_>6 8 2 9 3.</_></rects></_>
<_><rects><_>8 1 12 3 -1.</_><_>12 1 4 3 3.</_></rects></_>
<_><rects><_>10 1 8 7 -1.</_><_>14 1 4 7 2.</_></rects></_>
<_><rects><_>1 5 8 13 -1.</_><_>5 5 4 13 2.</_></rects></_>
<_><rects><_>17 5 6 10 -1.</_><_>20 5 3 10 2.</_></rects></_>
<_><rects><_>6 0 5 12 -1.</_><_>6 6 5 6 2.</_></rects></_>
<_><rects><_>8 1 4 2 -1.</_><_>8 2 4 1 2.</_></rects></_>
<_><rects><_>6 11 8 6 -1.</_><_>6 13 8 2 3.</_></rects></_>
<_><rects><_>16 4 8 18 -1.</_><_>20 4 4 18 2.</_></rects></_>
<_><rects><_>11 19 8 2 -1.</_><_>11 19 4 1 2.</_><_>15 20 4 1 2.</_></rects></_>
<_><rects><_>1 4 6 6 -1.</_><_>1 6 6 2 3.</_></rects></_>
<_><rects><_>6 10 4 2 -1.</_><_>6 11 4 1 2.</_></rects></_>
<_><rects><_>7 18 4 2 -1.</_><_>7 18 2 1 2.</_><_>9 19 2 1 2.</_></rects></_>
<_><rects><_>7 20 4 2 -1.</_><_>9 20 2 2 2.</_></rects></_>
<_><rects><_>18 5 2 12 -1.</_><_>19 5 1 12 2.</_></rects></_>
<_><rects><_>16 1 8 1 -1.</_><_>20 1 4 1 2.</_></rects></_>
<_><rects><_>9 15 3 6 -1.</_><_>10 15 1 6 3.</_></rects></_>
<_><rects><_>8 11 6 3 -1.</_><_>11 11 3 3 2.</_></rects></_>
<_><rects><_>10 13 4 2 -1.</_><_>10 14 4 1 2.</_></rects></_>
<_><rects><_>11 12 2 4 -1.</_><_>11 14 2 2 2.</_></rects></_>
<_><rects><_>18 2 6 3 -1.</_><_>18 3 6 1 3.</_></rects></_>
<_><rects><_>12 3 5 4 -1.</_><_>12 5 5 2 2.</_></rects></_>
<_><rects><_>4 0 13 8 -1.</_><_>4 4 13 4 2.</_></rects></_>
<_><rects><_>0 10 4 3 -1.</_><_>0 11 4 1 3.</_></rects></_>
<_><rects><_>7 2 10 8 -1.</_><_>12 2 5 8 2.</_></rects></_>
<_><rects><_>7 7 3 5 -1.</_><_>8 7 1 5 3.</_></rects></_>
<_><rects><_>6 8 10 3 -1.</_><_>6 9 10 1 3.</_></rects></_>
<_><rects><_>2 13 10 3 -1.</_><_>7 13 5 3 2.</_></rects></_>
<_><rects><_>9 7 11 12 -1.</_><_>9 11 11 4 3.</_></rects></_>
<_><rects><_>9 20 4 3 -1.</_><_>9 21 4 1 3.</_></rects></_>
<_><rects><_>7 7 9 3 -1.</_><_>7 8 9 1 3.</_></rects></_>
<_><rects><_>10 7 7 2 -1.</_><_>10 8 7 1 2.</_></rects></_>
<_><rects><_>12 16 11 3 -1.</_><_>12 17 11 1 3.</_></rects></_>
<_><rects><_>12 11 6 3 -1.</_><_>12 12 6 1 3.</_></rects></_>
<_><rects><_>7 15 4 4 -1.</_><_>7 15 2 2 2.</_><_>9 17 2 2 2.</_></rects></_>
<_><rects><_>8 14 3 6 -1.</_><_>9 14 1 6 3.</_></rects></_>
<_><rects><_>2 14 6 2 -1.</_><_>5 14 3 2 2.</_></rects></_>
<_><rects><_>10 9 6 3 -1.</_><_>13 9 3 3 2.</_></rects></_>
<_><rects><_>6 1 9 1 -1.</_><_>9 1 3 1 3.</_></rects></_>
<_><rects><_>9 14 4 3 -1.</_><_>9 15 4 1 3.</_></rects></_>
<_><rects><_>9 14 4 3 -1.</_><_>9 15 4 1 3.</_></rects></_>
<_><rects><_>16 4 8 3 -1.</_><_>16 5 8 1 3.</_></rects></_>
<_><rects><_>11 9 6 3 -1.</_><_>13 9 2 3 3.</_></rects></_>
<_><rects><_>15 7 3 10 -1.</_><_>16 7 1 10 3.</_></rects></_>
<_><rects><_>7 14 7 6 -1.</_><_>7 17 7 3 2.</_></rects></_>
<_><rects><_>8 12 5 8 -1.</_><_>8 16 5 4 2.</_></rects></_>
<_><rects><_>14 7 3 3 -1.</_><_>15 7 1 3 3.</_></rects></_>
<_><rects><_>7 16 3 4 -1.</_><_>8 16 1 4 3.</_></rects></_>
<_><rects><_>1 5 4 3 -1.</_><_>1 6 4 1 3.</_></rects></_>
<_><rects><_>1 5 4 3 -1.</_><_>1 6 4 1 3.</_></rects></_>
<_><rects><_>8 5 3 3 -1.</_><_>8 6 3 1 3.</_></rects></_>
<_><rects><_>6 5 9 2 -1.</_><_>6 6 9 1 2.</_></rects></_>
<_><rects><_>4 8 3 4 -1.</_><_>5 8 1 4 3.</_></rects></_>
<_><rects><_>18 5 5 3 -1.</_><_>18 6 5 1 3.</_></rects></_>
<_><rects><_>6 5 14 14 -1.</_><_>6 5 7 7 2.</_><_>13 12 7 7 2.</_></rects></_>
<_><rects><_>6 18 11 6 -1.</_><_>6 20 11 2 3.</_></rects></_>
<_><rects><_>11 19 8 2 -1.</_><_>11 19 4 1 2.</_><_>15 20 4 1 2.</_></rects></_>
<_><rects><_>6 5 14 14 -1.</_><_>6 5 7 7 2.</_><_>13 12 7 7 2.</_></rects></_>
<_><rects><_>10 0 9 5 -1.</_><_>13 0 3 5 3.</_></rects></_>
<_><rects><_>12 15 3 5 -1.</_><_>13 15 1 5 3.</_></rects></_>
<_><rects><_>9 13 8 3 -1.</_><_>9 14 8 1 3.</_></rects></_>
<_><rects><_>11 12 2 4 -1.</_><_>11 14 2 2 2.</_></rects></_>
<_><rects><_>12 7 1 12 -1.</_><_>12 11 1 4 3.</_></rects></_>
<_><rects><_>12 5 6 2 -1.</_><_>15 5 3 2 2.</_></rects></_>
<_><rects><_>0 2 4 9 -1.</_><_>2 2 2 9 2.</_></rects></_>
<_><rects><_>0 1 2 16 -1.</_><_>1 1 1 16 2.</_></rects></_>
<_><rects><_>1 7 16 12 -1.</_><_>9 7 8 12 2.</_></rects></_>
<_><rects><_>17 8 2 5 -1.</_><_>18 8 1 5 2.</_></rects></_>
<_><rects><_>18 10 6 3 -1.</_><_>18 11 6 1 3.</_></rects></_>
<_><rects><_>17 8 3 6 -1.</_><_>18 8 1 6 3.</_></rects></_>
<_><rects><_>18 10 2 4 -1.</_><_>19 10 1 4 2.</_></rects></_>
<_><rects><_>9 6 15 1 -1.</_><_>14 6 5 1 3.</_></rects></_>
<_><rects><_>14 7 3 3 -1.</_><_>15 7 1 3 3.</_></rects></_>
<_><rects><_>8 2 6 11 -1.</_><_>10 2 2 11 3.</_></rects></_>
<_><rects><_>3 20 3 3 -1.</_><_>3 21 3 1 3.</_></rects></_>
<_><rects><_>14 17 3 4 -1.</_><_>15 17 1 4 3.</_></rects></_>
<_><rects><_>3 17 4 2 -1.</_><_>3 17 2 1 2.</_><_>5 18 2 1 2.</_></rects></_>
<_><rects><_>15 16 3 5 -1.</_><_>16 16 1 5 3.</_></rects></_>
<_><rects><_>11 14 9 3 -1.</_><_>14 14 3 3 3.</_></rects></_>
<_><rects><_>15 15 2 6 -1.</_><_>15 18 2 3 2.</_></rects></_>
<_><rects><_>16 13 2 8 -1.</_><_>16 17 2 4 2.</_></rects></_>
<_><rects><_>3 10 20 14 -1.</_><_>13 10 10 14 2.</_></rects></_>
<_><rects><_>6 3 8 12 -1.</_><_>10 3 4 12 2.</_></rects></_>
<_><rects><_>4 8 3 4 -1.</_><_>5 8 1 4 3.</_></rects></_>
<_><rects><_>8 7 8 8 -1.</_><_>8 7 4 4 2.</_><_>12 11 4 4 2.</_></rects></_>
<_><rects><_>0 7 24 14 -1.</_><_>8 7 8 14 3.</_></rects></_>
<_><rects><_>12 15 4 3 -1.</_><_>12 16 4 1 3.</_></rects></_>
<_><rects><_>12 15 4 3 -1.</_><_>12 16 4 1 3.</_></rects></_>
<_><rects><_>4 15 6 2 -1.</_><_>4 16 6 1 2.</_></rects></_>
<_><rects><_>12 2 4 2 -1.</_><_>12 3 4 1 2.</_></rects></_>
<_><rects><_>12 0 8 6 -1.</_><_>12 0 4 3 2.</_><_>16 3 4 3 2.</_></rects></_>
<_><rects><_>3 7 8 6 -1.</_><_>7 7 4 6 2.</_></rects></_>
<_><rects><_>2 0 2 20 -1.</_><_>3 0 1 20 2.</_></rects></_>
<_><rects><_>8 1 4 2 -1.</_><_>8 2 4 1 2.</_></rects></_>
<_><rects><_>6 16 4 4 -1.</_><_>6 16 2 2 2.</_><_>8 18 2 2 2.</_></rects></_>
<_><rects><_>0 8 7 3 -1.</_><_>0 9 7 1 3.</_></rects></_>
<_><rects><_>18 17 2 4 -1.</_><_>18 17 1 2 2.</_><_>19 19 1 2 2.</_></rects></_>
<_><rects><_>16 7 2 12 -1.</_><_>16 13 2 6 2.</_></rects></_>
<_><rects><_>10 16 7 3 -1.</_><_>10 17 7 1 3.</_></rects></_>
<_><rects><_>8 1 7 18 -1.</_><_>8 7 7 6 3.</_></rects></_>
<_><rects><_>7 9 8 6 -1.</_><_>7 11 8 2 3.</_></rects></_>
<_><rects><_>3 15 10 2 -1.</_><_>8 15 5 2 2.</_></rects></_>
<_><rects><_>7 4 11 6 -1.</_><_>7 7 11 3 2.</_></rects></_>
<_><rects><_>3 8 12 10 -1.</_><_>3 8 6 5 2.</_><_>9 13 6 5 2.</_></rects></_>
<_><rects><_>1 11 8 3 -1.</_><_>1 12 8 1 3.</_></rects></_>
<_><rects><_>9 1 4 9 -1.</_><_>9 4 4 3 3.</_></rects></_>
<_><rects><_>0 5 6 18 -1.</_><_>3 5 3 18 2.</_></rects></_>
<_><rects><_>6 0 6 2 -1.</_><_>8 0 2 2 3.</_></rects></_>
<_><rects><_>1 1 12 3 -1.</_><_>1 2 12 1 3.</_></rects></_>
<_><rects><_>18 1 2 10 -1.</_><_>18 6 2 5 2.</_></rects></_>
<_><rects><_>16 1 7 21 -1.</_><_>16 8 7 7 3.</_></rects></_>
<_><rects><_>16 0 3 23 -1.</_><_>17 0 1 23 3.</_></rects></_>
<_><rects><_>16 1 3 14 -1.</_><_>17 1 1 14 3.</_></rects></_>
<_><rects><_>17 14 7 3 -1.</_><_>17 15 7 1 3.</_></rects></_>
<_><rects><_>17 13 3 5 -1.</_><_>18 13 1 5 3.</_></rects></_>
<_><rects><_>10 20 11 2 -1.</_><_>10 21 11 1 2.</_></rects></_>
<_><rects><_>12 20 4 2 -1.</_><_>12 21 4 1 2.</_></rects></_>
<_><rects><_>11 14 10 6 -1.</_><_>11 16 10 2 3.</_></rects></_>
<_><rects><_>4 10 17 14 -1.</_><_>4 17 17 7 2.</_></rects></_>
<_><rects><_>11 12 3 10 -1.</_><_>11 17 3 5 2.</_></rects></_>
<_><rects><_>17 0 4 3 -1.</_><_>17 1 4 1 3.</_></rects></_>
<_><rects><_>8 4 2 8 -1.</_><_>8 4 1 4 2.</_><_>9 8 1 4 2.</_></rects></_>
<_><rects><_>2 2 5 18 -1.</_><_>2 8 5 6 3.</_></rects></_>
<_><rects><_>0 9 6 12 -1.</_><_>0 9 3 6 2.</_><_>3 15 3 6 2.</_></rects></_>
<_><rects><_>4 3 13 4 -1.</_><_>4 5 13 2 2.</_></rects></_>
<_><rects><_>9 9 4 2 -1.</_><_>9 10 4 1 2.</_></rects></_>
<_><rects><_>8 3 2 6 -1.</_><_>8 3 1 3 2.</_><_>9 6 1 3 2.</_></rects></_>
<_><rects><_>8 0 6 4 -1.</_><_>8 2 6 2 2.</_></rects></_>
<_><rects><_>6 1 9 4 -1.</_><_>6 3 9 2 2.</_></rects></_>
<_><rects><_>9 2 13 3 -1.</_><_>9 3 13 1 3.</_></rects></_>
<_><rects><_>4 1 19 6 -1.</_><_>4 3 19 2 3.</_></rects></_>
<_><rects><_>1 2 20 2 -1.</_><_>1 2 10 1 2.</_><_>11 3 10 1 2.</_></rects></_>
<_><rects><_>13 7 5 3 -1.</_><_>13 8 5 1 3.</_></rects></_>
<_><rects><_>1 4 22 16 -1.</_><_>12 4 11 16 2.</_></rects></_>
<_><rects><_>10 1 8 7 -1.</_><_>14 1 4 7 2.</_></rects></_>
<_><rects><_>1 13 6 3 -1.</_><_>1 14 6 1 3.</_></rects></_>
<_><rects><_>20 11 3 4 -1.</_><_>21 11 1 4 3.</_></rects></_>
<_><rects><_>20 13 3 11 -1.</_><_>21 13 1 11 3.</_></rects></_>
<_><rects><_>0 5 3 10 -1.</_><_>1 5 1 10 3.</_></rects></_>
<_><rects><_>13 1 6 12 -1.</_><_>13 7 6 6 2.</_></rects></_>
<_><rects><_>11 10 9 6 -1.</_><_>11 12 9 2 3.</_></rects></_>
<_><rects><_>12 8 10 6 -1.</_><_>12 10 10 2 3.</_></rects></_>
<_><rects><_>10 3 5 12 -1.</_><_>10 9 5 6 2.</_></rects></_>
<_><rects><_>2 6 10 11 -1.</_><_>7 6 5 11 2.</_></rects></_>
<_><rects><_>15 5 9 11 -1.</_><_>18 5 3 11 3.</_></rects></_>
<_><rects><_>10 17 4 3 -1.</_><_>10 18 4 1 3.</_></rects></_>
<_><rects><_>0 0 6 11 -1.</_><_>3 0 3 11 2.</_></rects></_>
<_><rects><_>13 17 4 2 -1.</_><_>13 18 4 1 2.</_></rects></_>
<_><rects><_>2 0 6 2 -1.</_><_>2 1 6 1 2.</_></rects></_>
<_><rects><_>8 0 8 16 -1.</_><_>8 8 8 8 2.</_></rects></_>
<_><rects><_>5 6 17 9 -1.</_><_>5 9 17 3 3.</_></rects></_>
<_><rects><_>7 14 4 4 -1.</_><_>7 14 2 2 2.</_><_>9 16 2 2 2.</_></rects></_>
<_><rects><_>6 4 12 8 -1.</_><_>10 4 4 8 3.</_></rects></_>
<_><rects><_>17 0 6 4 -1.</_><_>17 2 6 2 2.</_></rects></_>
<_><rects><_>9 13 4 8 -1.</_><_>9 17 4 4 2.</_></rects></_>
<_><rects><_>4 10 2 7 -1.</_><_>5 10 1 7 2.</_></rects></_>
<_><rects><_>4 13 2 6 -1.</_><_>5 13 1 6 2.</_></rects></_>
<_><rects><_>14 13 8 6 -1.</_><_>18 13 4 6 2.</_></rects></_>
<_><rects><_>6 0 15 10 -1.</_><_>11 0 5 10 3.</_></rects></_>
<_><rects><_>7 3 8 3 -1.</_><_>11 3 4 3 2.</_></rects></_>
<_><rects><_>1 6 3 3 -1.</_><_>1 7 3 1 3.</_></rects></_>
<_><rects><_>15 0 8 19 -1.</_><_>19 0 4 19 2.</_></rects></_>
<_><rects><_>17 8 3 6 -1.</_><_>18 8 1 6 3.</_></rects></_>
<_><rects><_>17 8 2 4 -1.</_><_>18 8 1 4 2.</_></rects></_>
<_><rects><_>5 16 8 4 -1.</_><_>5 16 4 2 2.</_><_>9 18 4 2 2.</_></rects></_>
<_><rects><_>6 6 4 4 -1.</_><_>6 6 2 2 2.</_><_>8 8 2 2 2.</_></rects></_>
<_><rects><_>9 7 2 4 -1.</_><_>10 7 1 4 2.</_></rects></_>
<_><rects><_>3 16 21 3 -1.</_><_>3 17 21 1 3.</_></rects></_>
<_><rects><_>9 16 4 3 -1.</_><_>9 17 4 1 3.</_></rects></_>
<_><rects><_>14 3 4 4 -1.</_><_>16 3 2 4 2.</_></rects></_>
<_><rects><_>9 9 6 5 -1.</_><_>11 9 2 5 3.</_></rects></_>
<_><rects><_>20 4 4 9 -1.</_><_>20 7 4 3 3.</_></rects></_>
<_><rects><_>4 7 16 12 -1.</_><_>4 7 8 6 2.</_><_>12 13 8 6 2.</_></rects></_>
<_><rects><_>8 12 3 3 -1.</_><_>8 13 3 1 3.</_></rects></_>
<_><rects><_>5 0 12 2 -1.</_><_>9 0 4 2 3.</_></rects></_>
<_><rects><_>19 6 4 8 -1.</_><_>21 6 2 8 2.</_></rects></_>
<_><rects><_>12 10 3 10 -1.</_><_>12 15 3 5 2.</_></rects></_>
<_><rects><_>18 5 6 3 -1.</_><_>18 6 6 1 3.</_></rects></_>
<_><rects><_>11 18 8 2 -1.</_><_>11 18 4 1 2.</_><_>15 19 4 1 2.</_></rects></_>
<_><rects><_>10 14 10 10 -1.</_><_>10 14 5 5 2.</_><_>15 19 5 5 2.</_></rects></_>
<_><rects><_>13 0 5 14 -1.</_><_>13 7 5 7 2.</_></rects></_>
<_><rects><_>10 11 6 4 -1.</_><_>10 11 3 2 2.</_><_>13 13 3 2 2.</_></rects></_>
<_><rects><_>9 3 2 10 -1.</_><_>9 3 1 5 2.</_><_>10 8 1 5 2.</_></rects></_>
<_><rects><_>0 2 6 2 -1.</_><_>0 3 6 1 2.</_></rects></_>
<_><rects><_>0 9 8 2 -1.</_><_>0 10 8 1 2.</_></rects></_>
<_><rects><_>0 10 12 3 -1.</_><_>0 11 12 1 3.</_></rects></_>
<_><rects><_>7 19 9 3 -1.</_><_>7 20 9 1 3.</_></rects></_>
<_><rects><_>7 19 9 3 -1.</_><_>7 20 9 1 3.</_></rects></_>
<_><rects><_>6 2 13 3 -1.</_><_>6 3 13 1 3.</_></rects></_>
<_><rects><_>10 12 3 8 -1.</_><_>11 12 1 8 3.</_></rects></_>
<_><rects><_>9 8 3 6 -1.</_><_>10 8 1 6 3.</_></rects></_>
<_><rects><_>0 10 16 10 -1.</_><_>8 10 8 10 2.</_></rects></_>
<_><rects><_>12 0 1 21 -1.</_><_>12 7 1 7 3.</_></rects></_>
<_><rects><_>6 16 4 3 -1.</_><_>8 16 2 3 2.</_></rects></_>
<_><rects><_>7 1 6 4 -1.</_><_>7 3 6 2 2.</_></rects></_>
<_><rects><_>9 17 6 2 -1.</_><_>9 18 6 1 2.</_></rects></_>
<_><rects><_>8 19 4 2 -1.</_><_>8 20 4 1 2.</_></rects></_>
<_><rects><_>21 7 2 14 -1.</_><_>22 7 1 14 2.</_></rects></_>
<_><rects><_>16 7 3 4 -1.</_><_>17 7 1 4 3.</_></rects></_>
<_><rects><_>4 8 15 9 -1.</_><_>4 11 15 3 3.</_></rects></_>
<_><rects><_>10 7 4 15 -1.</_><_>10 12 4 5 3.</_></rects></_>
<_><rects><_>13 7 4 3 -1.</_><_>13 8 4 1 3.</_></rects></_>
<_><rects><_>2 15 5 3 -1.</_><_>2 16 5 1 3.</_></rects></_>
<_><rects><_>0 14 2 8 -1.</_><_>0 18 2 4 2.</_></rects></_>
<_><rects><_>3 11 10 2 -1.</_><_>8 11 5 2 2.</_></rects></_>
<_><rects><_>8 4 12 2 -1.</_><_>14 4 6 2 2.</_></rects></_>
<_><rects><_>6 0 9 8 -1.</_><_>9 0 3 8 3.</_></rects></_>
<_><rects><_>7 4 6 9 -1.</_><_>9 4 2 9 3.</_></rects></_>
<_><rects><_>10 14 3 6 -1.</_><_>11 14 1 6 3.</_></rects></_>
<_><rects><_>9 3 3 16 -1.</_><_>10 3 1 16 3.</_></rects></_>
<_><rects><_>19 9 2 9 -1.</_><_>20 9 1 9 2.</_></rects></_>
<_><rects><_>1 0 19 12 -1.</_><_>1 6 19 6 2.</_></rects></_>
<_><rects><_>6 10 12 6 -1.</_><_>6 12 12 2 3.</_></rects></_>
<_><rects><_>4 12 10 12 -1.</_><_>4 16 10 4 3.</_></rects></_>
<_><rects><_>22 1 2 16 -1.</_><_>23 1 1 16 2.</_></rects></_>
<_><rects><_>8 6 16 13 -1.</_><_>16 6 8 13 2.</_></rects></_>
<_><rects><_>4 2 18 19 -1.</_><_>10 2 6 19 3.</_></rects></_>
<_><rects><_>20 6 3 3 -1.</_><_>20 7 3 1 3.</_></rects></_>
<_><rects><_>14 3 6 4 -1.</_><_>14 5 6 2 2.</_></rects></_>
<_><rects><_>14 0 10 8 -1.</_><_>14 4 10 4 2.</_></rects></_>
<_><rects><_>4 8 3 7 -1.</_><_>5 8 1 7 3.</_></rects></_>
<_><rects><_>3 13 4 5 -1.</_><_>5 13 2 5 2.</_></rects></_>
<_><rects><_>0 4 24 16 -1.</_><_>12 4 12 16 2.</_></rects></_>
<_><rects><_>7 10 8 4 -1.</_><_>7 12 8 2 2.</_></rects></_>
<_><rects><_>9 7 2 4 -1.</_><_>10 7 1 4 2.</_></rects></_>
<_><rects><_>3 0 3 6 -1.</_><_>4 0 1 6 3.</_></rects></_>
<_><rects><_>6 13 4 2 -1.</_><_>8 13 2 2 2.</_></rects></_>
<_><rects><_>13 14 3 3 -1.</_><_>14 14 1 3 3.</_></rects></_>
<_><rects><_>13 12 3 10 -1.</_><_>14 12 1 10 3.</_></rects></_>
<_><rects><_>10 11 6 4 -1.</_><_>10 11 3 2 2.</_><_>13 13 3 2 2.</_></rects></_>
<_><rects><_>16 10 8 14 -1.</_><_>16 10 4 7 2.</_><_>20 17 4 7 2.</_></rects></_>
<_><rects><_>18 9 2 13 -1.</_><_>19 9 1 13 2.</_></rects></_>
<_><rects><_>16 8 8 14 -1.</_><_>20 8 4 14 2.</_></rects></_>
<_><rects><_>7 3 7 4 -1.</_><_>7 5 7 2 2.</_></rects></_>
<_><rects><_>7 3 7 4 -1.</_><_>7 5 7 2 2.</_></rects></_>
<_><rects><_>10 19 3 4 -1.</_><_>11 19 1 4 3.</_></rects></_>
<_><rects><_>12 6 3 10 -1.</_><_>13 6 1 10 3.</_></rects></_>
<_><rects><_>6 8 4 6 -1.</_><_>6 8 2 3 2.</_><_>8 11 2 3 2.</_></rects></_>
<_><rects><_>4 14 20 6 -1.</_><_>4 14 10 3 2.</_><_>14 17 10 3 2.</_></rects></_>
<_><rects><_>3 0 3 6 -1.</_><_>4 0 1 6 3.</_></rects></_>
<_><rects><_>10 6 6 7 -1.</_><_>12 6 2 7 3.</_></rects></_>
<_><rects><_>10 5 1 15 -1.</_><_>10 10 1 5 3.</_></rects></_>
<_><rects><_>6 0 18 15 -1.</_><_>15 0 9 15 2.</_></rects></_>
<_><rects><_>2 2 20 14 -1.</_><_>2 9 20 7 2.</_></rects></_>
<_><rects><_>4 0 11 20 -1.</_><_>4 10 11 10 2.</_></rects></_>
<_><rects><_>12 1 4 10 -1.</_><_>12 1 2 5 2.</_><_>14 6 2 5 2.</_></rects></_>
<_><rects><_>15 13 6 10 -1.</_><_>15 18 6 5 2.</_></rects></_>
<_><rects><_>13 20 3 3 -1.</_><_>13 21 3 1 3.</_></rects></_>
<_><rects><_>7 1 5 2 -1.</_><_>7 2 5 1 2.</_></rects></_>
<_><rects><_>8 5 16 8 -1.</_><_>8 9 16 4 2.</_></rects></_>
<_><rects><_>5 2 9 1 -1.</_><_>8 2 3 1 3.</_></rects></_>
<_><rects><_>18 2 1 22 -1.</_><_>18 13 1 11 2.</_></rects></_>
<_><rects><_>17 14 2 4 -1.</_><_>17 16 2 2 2.</_></rects></_>
<_><rects><_>19 12 4 6 -1.</_><_>19 14 4 2 3.</_></rects></_>
<_><rects><_>10 18 2 4 -1.</_><_>10 20 2 2 2.</_></rects></_>
<_><rects><_>6 17 10 3 -1.</_><_>6 18 10 1 3.</_></rects></_>
<_><rects><_>2 4 2 18 -1.</_><_>3 4 1 18 2.</_></rects></_>
<_><rects><_>0 6 8 8 -1.</_><_>4 6 4 8 2.</_></rects></_>
<_><rects><_>1 2 3 3 -1.</_><_>1 3 3 1 3.</_></rects></_>
<_><rects><_>13 7 4 3 -1.</_><_>13 8 4 1 3.</_></rects></_>
<_><rects><_>2 0 12 1 -1.</_><_>6 0 4 1 3.</_></rects></_>
<_><rects><_>6 7 14 3 -1.</_><_>6 8 14 1 3.</_></rects></_>
<_><rects><_>0 5 13 3 -1.</_><_>0 6 13 1 3.</_></rects></_>
<_><rects><_>17 0 4 3 -1.</_><_>17 1 4 1 3.</_></rects></_>
<_><rects><_>7 4 6 9 -1.</_><_>9 4 2 9 3.</_></rects></_>
<_><rects><_>6 5 3 8 -1.</_><_>7 5 1 8 3.</_></rects></_>
<_><rects><_>6 5 3 8 -1.</_><_>7 5 1 8 3.</_></rects></_>
<_><rects><_>0 0 2 11 -1.</_><_>1 0 1 11 2.</_></rects></_>
<_><rects><_>11 14 3 10 -1.</_><_>12 14 1 10 3.</_></rects></_>
<_><rects><_>16 13 2 8 -1.</_><_>16 13 1 4 2.</_><_>17 17 1 4 2.</_></rects></_>
<_><rects><_>3 2 2 11 -1.</_><_>4 2 1 11 2.</_></rects></_>
<_><rects><_>7 3 4 19 -1.</_><_>9 3 2 19 2.</_></rects></_>
<_><rects><_>11 19 4 3 -1.</_><_>11 20 4 1 3.</_></rects></_>
<_><rects><_>11 19 4 3 -1.</_><_>11 20 4 1 3.</_></rects></_>
<_><rects><_>12 11 1 9 -1.</_><_>12 14 1 3 3.</_></rects></_>
<_><rects><_>9 7 11 9 -1.</_><_>9 10 11 3 3.</_></rects></_>
<_><rects><_>1 12 12 2 -1.</_><_>1 13 12 1 2.</_></rects></_>
<_><rects><_>19 8 5 2 -1.</_><_>19 9 5 1 2.</_></rects></_>
<_><rects><_>17 7 3 11 -1.</_><_>18 7 1 11 3.</_></rects></_>
<_><rects><_>10 14 10 4 -1.</_><_>15 14 5 4 2.</_></rects></_>
<_><rects><_>14 10 4 3 -1.</_><_>14 11 4 1 3.</_></rects></_>
<_><rects><_>8 8 8 3 -1.</_><_>8 9 8 1 3.</_></rects></_>
<_><rects><_>7 14 9 2 -1.</_><_>7 15 9 1 2.</_></rects></_>
<_><rects><_>8 14 3 3 -1.</_><_>8 15 3 1 3.</_></rects></_>
<_><rects><_>8 15 8 2 -1.</_><_>8 16 8 1 2.</_></rects></_>
<_><rects><_>16 14 6 2 -1.</_><_>16 15 6 1 2.</_></rects></_>
<_><rects><_>5 0 10 9 -1.</_><_>5 3 10 3 3.</_></rects></_>
<_><rects><_>7 0 9 6 -1.</_><_>7 3 9 3 2.</_></rects></_>
<_><rects><_>12 0 11 3 -1.</_><_>12 1 11 1 3.</_></rects></_>
<_><rects><_>20 1 3 9 -1.</_><_>21 1 1 9 3.</_></rects></_>
<_><rects><_>12 0 12 10 -1.</_><_>16 0 4 10 3.</_></rects></_>
<_><rects><_>21 1 2 10 -1.</_><_>22 1 1 10 2.</_></rects></_>
<_><rects><_>11 3 3 18 -1.</_><_>11 9 3 6 3.</_></rects></_>
<_><rects><_>1 8 21 10 -1.</_><_>8 8 7 10 3.</_></rects></_>
<_><rects><_>12 8 9 9 -1.</_><_>15 8 3 9 3.</_></rects></_>
<_><rects><_>4 4 15 4 -1.</_><_>9 4 5 4 3.</_></rects></_>
<_><rects><_>4 7 16 8 -1.</_><_>4 11 16 4 2.</_></rects></_>
<_><rects><_>1 4 4 19 -1.</_><_>3 4 2 19 2.</_></rects></_>
<_><rects><_>0 2 10 6 -1.</_><_>0 2 5 3 2.</_><_>5 5 5 3 2.</_></rects></_>
<_><rects><_>8 17 4 2 -1.</_><_>8 17 2 1 2.</_><_>10 18 2 1 2.</_></rects></_>
<_><rects><_>18 9 4 10 -1.</_><_>20 9 2 10 2.</_></rects></_>
<_><rects><_>11 17 10 4 -1.</_><_>11 17 5 2 2.</_><_>16 19 5 2 2.</_></rects></_>
<_><rects><_>19 1 4 6 -1.</_><_>19 4 4 3 2.</_></rects></_>
<_><rects><_>14 14 4 3 -1.</_><_>14 15 4 1 3.</_></rects></_>
<_><rects><_>5 1 15 12 -1.</_><_>5 7 15 6 2.</_></rects></_>
<_><rects><_>4 13 14 3 -1.</_><_>4 14 14 1 3.</_></rects></_>
<_><rects><_>6 16 6 3 -1.</_><_>9 16 3 3 2.</_></rects></_>
<_><rects><_>0 17 24 2 -1.</_><_>8 17 8 2 3.</_></rects></_>
<_><rects><_>15 15 2 4 -1.</_><_>15 15 1 2 2.</_><_>16 17 1 2 2.</_></rects></_>
<_><rects><_>12 11 4 2 -1.</_><_>12 12 4 1 2.</_></rects></_>
<_><rects><_>0 0 3 16 -1.</_><_>0 8 3 8 2.</_></rects></_>
<_><rects><_>8 6 4 2 -1.</_><_>8 6 2 1 2.</_><_>10 7 2 1 2.</_></rects></_>
<_><rects><_>19 9 3 3 -1.</_><_>19 10 3 1 3.</_></rects></_>
<_><rects><_>5 5 4 6 -1.</_><_>5 5 2 3 2.</_><_>7 8 2 3 2.</_></rects></_>
<_><rects><_>6 3 10 6 -1.</_><_>11 3 5 6 2.</_></rects></_>
<_><rects><_>10 12 4 6 -1.</_><_>10 15 4 3 2.</_></rects></_>
<_><rects><_>8 1 9 3 -1.</_><_>11 1 3 3 3.</_></rects></_>
<_><rects><_>11 7 5 2 -1.</_><_>11 8 5 1 2.</_></rects></_>
<_><rects><_>11 7 5 2 -1.</_><_>11 8 5 1 2.</_></rects></_>
<_><rects><_>10 12 1 10 -1.</_><_>10 17 1 5 2.</_></rects></_>
<_><rects><_>3 16 10 2 -1.</_><_>3 16 5 1 2.</_><_>8 17 5 1 2.</_></rects></_>
<_><rects><_>4 15 4 8 -1.</_><_>4 19 4 4 2.</_></rects></_>
<_><rects><_>18 12 6 3 -1.</_><_>18 13 6 1 3.</_></rects></_>
<_><rects><_>16 12 5 3 -1.</_><_>16 13 5 1 3.</_></rects></_>
<_><rects><_>10 6 6 6 -1.</_><_>12 6 2 6 3.</_></rects></_>
<_><rects><_>5 11 13 6 -1.</_><_>5 13 13 2 3.</_></rects></_>
<_><rects><_>13 0 5 14 -1.</_><_>13 7 5 7 2.</_></rects></_>
<_><rects><_>11 3 2 4 -1.</_><_>11 5 2 2 2.</_></rects></_>
<_><rects><_>18 0 2 4 -1.</_><_>18 2 2 2 2.</_></rects></_>
<_><rects><_>0 6 4 3 -1.</_><_>0 7 4 1 3.</_></rects></_>
<_><rects><_>10 8 3 3 -1.</_><_>11 8 1 3 3.</_></rects></_>
<_><rects><_>10 8 3 3 -1.</_><_>11 8 1 3 3.</_></rects></_>
<_><rects><_>6 1 10 6 -1.</_><_>6 4 10 3 2.</_></rects></_>
<_><rects><_>15 16 2 4 -1.</_><_>15 16 1 2 2.</_><_>16 18 1 2 2.</_></rects></_>
<_><rects><_>9 0 6 2 -1.</_><_>12 0 3 2 2.</_></rects></_>
<_><rects><_>5 9 15 2 -1.</_><_>5 10 15 1 2.</_></rects></_>
<_><rects><_>13 9 8 6 -1.</_><_>13 11 8 2 3.</_></rects></_>
<_><rects><_>3 1 2 18 -1.</_><_>4 1 1 18 2.</_></rects></_>
<_><rects><_>9 0 6 2 -1.</_><_>12 0 3 2 2.</_></rects></_>
<_><rects><_>9 4 4 6 -1.</_><_>9 7 4 3 2.</_></rects></_>
<_><rects><_>2 3 6 8 -1.</_><_>4 3 2 8 3.</_></rects></_>
<_><rects><_>11 3 12 3 -1.</_><_>11 4 12 1 3.</_></rects></_>
<_><rects><_>9 20 6 3 -1.</_><_>9 21 6 1 3.</_></rects></_>
<_><rects><_>9 20 6 3 -1.</_><_>9 21 6 1 3.</_></rects></_>
<_><rects><_>5 3 19 3 -1.</_><_>5 4 19 1 3.</_></rects></_>
<_><rects><_>8 3 8 3 -1.</_><_>12 3 4 3 2.</_></rects></_>
<_><rects><_>15 1 2 6 -1.</_><_>16 1 1 6 2.</_></rects></_>
<_><rects><_>4 10 13 6 -1.</_><_>4 12 13 2 3.</_></rects></_>
<_><rects><_>6 11 6 3 -1.</_><_>6 12 6 1 3.</_></rects></_>
<_><rects><_>18 6 3 3 -1.</_><_>18 7 3 1 3.</_></rects></_>
<_><rects><_>9 14 3 3 -1.</_><_>9 15 3 1 3.</_></rects></_>
<_><rects><_>9 14 6 3 -1.</_><_>9 15 6 1 3.</_></rects></_>
<_><rects><_>2 14 8 2 -1.</_><_>6 14 4 2 2.</_></rects></_>
<_><rects><_>4 7 2 13 -1.</_><_>5 7 1 13 2.</_></rects></_>
<_><rects><_>4 12 3 5 -1.</_><_>5 12 1 5 3.</_></rects></_>
<_><rects><_>18 7 5 3 -1.</_><_>18 8 5 1 3.</_></rects></_>
<_><rects><_>11 14 2 7 -1.</_><_>12 14 1 7 2.</_></rects></_>
<_><rects><_>11 3 2 4 -1.</_><_>11 5 2 2 2.</_></rects></_>
<_><rects><_>5 5 8 3 -1.</_><_>5 6 8 1 3.</_></rects></_>
<_><rects><_>5 3 2 11 -1.</_><_>6 3 1 11 2.</_></rects></_>
<_><rects><_>8 16 3 5 -1.</_><_>9 16 1 5 3.</_></rects></_>
<_><rects><_>15 16 2 4 -1.</_><_>15 16 1 2 2.</_><_>16 18 1 2 2.</_></rects></_>
<_><rects><_>12 14 4 2 -1.</_><_>12 15 4 1 2.</_></rects></_>
<_><rects><_>11 14 5 6 -1.</_><_>11 17 5 3 2.</_></rects></_>
<_><rects><_>11 15 1 9 -1.</_><_>11 18 1 3 3.</_></rects></_>
<_><rects><_>3 18 10 6 -1.</_><_>8 18 5 6 2.</_></rects></_>
<_><rects><_>20 8 4 5 -1.</_><_>22 8 2 5 2.</_></rects></_>
<_><rects><_>4 1 20 17 -1.</_><_>14 1 10 17 2.</_></rects></_>
<_><rects><_>13 12 10 8 -1.</_><_>18 12 5 8 2.</_></rects></_>
<_><rects><_>18 12 2 4 -1.</_><_>19 12 1 4 2.</_></rects></_>
<_><rects><_>17 12 3 4 -1.</_><_>18 12 1 4 3.</_></rects></_>
<_><rects><_>15 9 2 6 -1.</_><_>15 11 2 2 3.</_></rects></_>
<_><rects><_>18 14 3 10 -1.</_><_>19 14 1 10 3.</_></rects></_>
<_><rects><_>12 1 4 5 -1.</_><_>14 1 2 5 2.</_></rects></_>
<_><rects><_>12 3 6 4 -1.</_><_>15 3 3 4 2.</_></rects></_>
<_><rects><_>16 4 5 3 -1.</_><_>16 5 5 1 3.</_></rects></_>
<_><rects><_>11 16 4 3 -1.</_><_>11 17 4 1 3.</_></rects></_>
<_><rects><_>9 3 3 8 -1.</_><_>10 3 1 8 3.</_></rects></_>
<_><rects><_>9 3 3 8 -1.</_><_>10 3 1 8 3.</_></rects></_>
<_><rects><_>10 16 13 3 -1.</_><_>10 17 13 1 3.</_></rects></_>
<_><rects><_>9 0 3 3 -1.</_><_>10 0 1 3 3.</_></rects></_>
<_><rects><_>1 1 4 2 -1.</_><_>1 2 4 1 2.</_></rects></_>
<_><rects><_>2 1 8 3 -1.</_><_>2 2 8 1 3.</_></rects></_>
<_><rects><_>5 5 16 14 -1.</_><_>5 5 8 7 2.</_><_>13 12 8 7 2.</_></rects></_>
<_><rects><_>4 6 18 16 -1.</_><_>4 6 9 8 2.</_><_>13 14 9 8 2.</_></rects></_>
<_><rects><_>2 14 7 2 -1.</_><_>2 15 7 1 2.</_></rects></_>
<_><rects><_>2 0 3 23 -1.</_><_>3 0 1 23 3.</_></rects></_>
<_><rects><_>0 14 3 3 -1.</_><_>1 14 1 3 3.</_></rects></_>
<_><rects><_>1 13 4 2 -1.</_><_>1 13 2 1 2.</_><_>3 14 2 1 2.</_></rects></_>
<_><rects><_>11 19 8 3 -1.</_><_>11 20 8 1 3.</_></rects></_>
<_><rects><_>7 17 10 3 -1.</_><_>7 18 10 1 3.</_></rects></_>
<_><rects><_>7 13 3 9 -1.</_><_>8 13 1 9 3.</_></rects></_>
<_><rects><_>12 14 4 2 -1.</_><_>12 15 4 1 2.</_></rects></_>
<_><rects><_>14 7 4 12 -1.</_><_>14 13 4 6 2.</_></rects></_>
<_><rects><_>11 5 6 2 -1.</_><_>11 6 6 1 2.</_></rects></_>
<_><rects><_>3 7 18 3 -1.</_><_>9 7 6 3 3.</_></rects></_>
<_><rects><_>7 2 2 11 -1.</_><_>8 2 1 11 2.</_></rects></_>
<_><rects><_>17 4 3 9 -1.</_><_>18 4 1 9 3.</_></rects></_>
<_><rects><_>18 14 3 9 -1.</_><_>19 14 1 9 3.</_></rects></_>
<_><rects><_>0 7 3 3 -1.</_><_>0 8 3 1 3.</_></rects></_>
<_><rects><_>0 2 12 9 -1.</_><_>4 2 4 9 3.</_></rects></_>
<_><rects><_>0 6 6 10 -1.</_><_>2 6 2 10 3.</_></rects></_>
<_><rects><_>3 8 7 2 -1.</_><_>3 9 7 1 2.</_></rects></_>
<_><rects><_>8 5 1 12 -1.</_><_>8 9 1 4 3.</_></rects></_>
<_><rects><_>4 1 16 4 -1.</_><_>4 3 16 2 2.</_></rects></_>
<_><rects><_>21 4 2 6 -1.</_><_>21 7 2 3 2.</_></rects></_>
<_><rects><_>19 2 3 3 -1.</_><_>19 3 3 1 3.</_></rects></_>
<_><rects><_>2 7 2 5 -1.</_><_>3 7 1 5 2.</_></rects></_>
<_><rects><_>2 9 6 2 -1.</_><_>4 9 2 2 3.</_></rects></_>
<_><rects><_>0 5 16 18 -1.</_><_>8 5 8 18 2.</_></rects></_>
<_><rects><_>0 20 18 2 -1.</_><_>9 20 9 2 2.</_></rects></_>
<_><rects><_>17 17 2 4 -1.</_><_>17 17 1 2 2.</_><_>18 19 1 2 2.</_></rects></_>
<_><rects><_>14 6 9 6 -1.</_><_>14 8 9 2 3.</_></rects></_>
<_><rects><_>16 8 3 6 -1.</_><_>16 11 3 3 2.</_></rects></_>
<_><rects><_>1 10 22 10 -1.</_><_>12 10 11 10 2.</_></rects></_>
<_><rects><_>6 18 4 2 -1.</_><_>8 18 2 2 2.</_></rects></_>
<_><rects><_>12 13 6 2 -1.</_><_>12 13 3 1 2.</_><_>15 14 3 1 2.</_></rects></_>
<_><rects><_>7 17 10 3 -1.</_><_>7 18 10 1 3.</_></rects></_>
<_><rects><_>1 15 23 6 -1.</_><_>1 17 23 2 3.</_></rects></_>
<_><rects><_>3 3 12 1 -1.</_><_>7 3 4 1 3.</_></rects></_>
<_><rects><_>6 0 13 6 -1.</_><_>6 2 13 2 3.</_></rects></_>
<_><rects><_>13 0 4 6 -1.</_><_>13 2 4 2 3.</_></rects></_>
<_><rects><_>10 1 3 19 -1.</_><_>11 1 1 19 3.</_></rects></_>
<_><rects><_>10 5 3 10 -1.</_><_>11 5 1 10 3.</_></rects></_>
<_><rects><_>19 9 3 3 -1.</_><_>19 10 3 1 3.</_></rects></_>
<_><rects><_>13 0 4 2 -1.</_><_>13 0 2 1 2.</_><_>15 1 2 1 2.</_></rects></_>
<_><rects><_>6 0 6 2 -1.</_><_>6 1 6 1 2.</_></rects></_>
<_><rects><_>6 0 6 2 -1.</_><_>6 1 6 1 2.</_></rects></_>
<_><rects><_>3 16 5 2 -1.</_><_>3 17 5 1 2.</_></rects></_>
<_><rects><_>0 4 1 9 -1.</_><_>0 7 1 3 3.</_></rects></_>
<_><rects><_>20 7 2 11 -1.</_><_>21 7 1 11 2.</_></rects></_>
<_><rects><_>10 13 2 8 -1.</_><_>10 17 2 4 2.</_></rects></_>
<_><rects><_>3 17 10 5 -1.</_><_>8 17 5 5 2.</_></rects></_>
<_><rects><_>6 19 4 2 -1.</_><_>8 19 2 2 2.</_></rects></_>
<_><rects><_>2 14 13 10 -1.</_><_>2 19 13 5 2.</_></rects></_>
<_><rects><_>1 10 7 2 -1.</_><_>1 11 7 1 2.</_></rects></_>
<_><rects><_>6 5 8 1 -1.</_><_>10 5 4 1 2.</_></rects></_>
<_><rects><_>7 6 4 2 -1.</_><_>7 6 2 1 2.</_><_>9 7 2 1 2.</_></rects></_>
<_><rects><_>17 0 2 8 -1.</_><_>17 4 2 4 2.</_></rects></_>
<_><rects><_>10 7 4 2 -1.</_><_>12 7 2 2 2.</_></rects></_>
<_><rects><_>9 5 3 8 -1.</_><_>10 5 1 8 3.</_></rects></_>
<_><rects><_>8 0 7 18 -1.</_><_>8 6 7 6 3.</_></rects></_>
<_><rects><_>5 4 12 18 -1.</_><_>5 10 12 6 3.</_></rects></_>
<_><rects><_>0 4 4 13 -1.</_><_>2 4 2 13 2.</_></rects></_>
<_><rects><_>15 5 9 12 -1.</_><_>18 5 3 12 3.</_></rects></_>
<_><rects><_>5 1 15 6 -1.</_><_>5 3 15 2 3.</_></rects></_>
<_><rects><_>4 2 15 14 -1.</_><_>9 2 5 14 3.</_></rects></_>
<_><rects><_>0 0 3 12 -1.</_><_>0 6 3 6 2.</_></rects></_>
<_><rects><_>11 16 8 2 -1.</_><_>11 16 4 1 2.</_><_>15 17 4 1 2.</_></rects></_>
<_><rects><_>9 0 9 22 -1.</_><_>9 11 9 11 2.</_></rects></_>
<_><rects><_>17 11 6 10 -1.</_><_>17 11 3 5 2.</_><_>20 16 3 5 2.</_></rects></_>
<_><rects><_>3 8 2 4 -1.</_><_>4 8 1 4 2.</_></rects></_>
<_><rects><_>5 11 5 6 -1.</_><_>5 13 5 2 3.</_></rects></_>
<_><rects><_>17 13 4 3 -1.</_><_>19 13 2 3 2.</_></rects></_>
<_><rects><_>18 0 6 6 -1.</_><_>18 3 6 3 2.</_></rects></_>
<_><rects><_>9 14 7 8 -1.</_><_>9 18 7 4 2.</_></rects></_>
<_><rects><_>11 0 5 6 -1.</_><_>11 3 5 3 2.</_></rects></_>
<_><rects><_>9 9 4 12 -1.</_><_>9 15 4 6 2.</_></rects></_>
<_><rects><_>8 3 10 6 -1.</_><_>13 3 5 6 2.</_></rects></_>
<_><rects><_>7 4 3 9 -1.</_><_>8 4 1 9 3.</_></rects></_>
<_><rects><_>8 6 2 7 -1.</_><_>9 6 1 7 2.</_></rects></_>
<_><rects><_>21 2 3 10 -1.</_><_>21 7 3 5 2.</_></rects></_>
<_><rects><_>5 0 10 12 -1.</_><_>10 0 5 12 2.</_></rects></_>
<_><rects><_>10 17 3 3 -1.</_><_>11 17 1 3 3.</_></rects></_>
<_><rects><_>6 17 3 6 -1.</_><_>6 20 3 3 2.</_></rects></_>
<_><rects><_>6 1 8 12 -1.</_><_>6 7 8 6 2.</_></rects></_>
<_><rects><_>1 12 10 3 -1.</_><_>6 12 5 3 2.</_></rects></_>
<_><rects><_>6 10 5 2 -1.</_><_>6 11 5 1 2.</_></rects></_>
<_><rects><_>6 9 4 3 -1.</_><_>6 10 4 1 3.</_></rects></_>
<_><rects><_>0 7 8 10 -1.</_><_>0 12 8 5 2.</_></rects></_>
<_><rects><_>18 3 3 3 -1.</_><_>18 4 3 1 3.</_></rects></_>
<_><rects><_>8 18 5 6 -1.</_><_>8 20 5 2 3.</_></rects></_>
<_><rects><_>20 9 3 3 -1.</_><_>20 10 3 1 3.</_></rects></_>
<_><rects><_>3 8 2 4 -1.</_><_>4 8 1 4 2.</_></rects></_>
<_><rects><_>3 9 13 3 -1.</_><_>3 10 13 1 3.</_></rects></_>
<_><rects><_>14 15 3 5 -1.</_><_>15 15 1 5 3.</_></rects></_>
<_><rects><_>0 17 6 3 -1.</_><_>0 18 6 1 3.</_></rects></_>
<_><rects><_>2 2 5 3 -1.</_><_>2 3 5 1 3.</_></rects></_>
<_><rects><_>2 5 6 15 -1.</_><_>2 10 6 5 3.</_></rects></_>
<_><rects><_>5 7 2 4 -1.</_><_>5 9 2 2 2.</_></rects></_>
<_><rects><_>5 15 4 2 -1.</_><_>7 15 2 2 2.</_></rects></_>
<_><rects><_>9 12 3 6 -1.</_><_>9 15 3 3 2.</_></rects></_>
<_><rects><_>8 16 10 3 -1.</_><_>8 17 10 1 3.</_></rects></_>
<_><rects><_>10 16 7 3 -1.</_><_>10 17 7 1 3.</_></rects></_>
<_><rects><_>3 0 21 2 -1.</_><_>3 1 21 1 2.</_></rects></_>
<_><rects><_>16 5 3 8 -1.</_><_>17 5 1 8 3.</_></rects></_>
<_><rects><_>15 9 6 7 -1.</_><_>17 9 2 7 3.</_></rects></_>
<_><rects><_>19 6 2 10 -1.</_><_>20 6 1 10 2.</_></rects></_>
<_><rects><_>9 0 9 3 -1.</_><_>12 0 3 3 3.</_></rects></_>
<_><rects><_>9 0 9 3 -1.</_><_>12 0 3 3 3.</_></rects></_>
<_><rects><_>9 7 5 2 -1.</_><_>9 8 5 1 2.</_></rects></_>
<_><rects><_>9 17 3 3 -1.</_><_>10 17 1 3 3.</_></rects></_>
<_><rects><_>14 10 4 2 -1.</_><_>14 11 4 1 2.</_></rects></_>
<_><rects><_>16 3 4 3 -1.</_><_>16 4 4 1 3.</_></rects></_>
<_><rects><_>14 7 3 6 -1.</_><_>15 7 1 6 3.</_></rects></_>
<_><rects><_>14 7 3 6 -1.</_><_>15 7 1 6 3.</_></rects></_>
<_><rects><_>7 4 2 9 -1.</_><_>8 4 1 9 2.</_></rects></_>
<_><rects><_>8 12 8 6 -1.</_><_>12 12 4 6 2.</_></rects></_>
<_><rects><_>8 13 9 3 -1.</_><_>8 14 9 1 3.</_></rects></_>
<_><rects><_>4 16 16 2 -1.</_><_>4 16 8 1 2.</_><_>12 17 8 1 2.</_></rects></_>
<_><rects><_>10 16 12 6 -1.</_><_>10 16 6 3 2.</_><_>16 19 6 3 2.</_></rects></_>
<_><rects><_>11 19 5 3 -1.</_><_>11 20 5 1 3.</_></rects></_>
<_><rects><_>0 19 23 3 -1.</_><_>0 20 23 1 3.</_></rects></_>
<_><rects><_>20 0 4 11 -1.</_><_>22 0 2 11 2.</_></rects></_>
<_><rects><_>6 0 12 6 -1.</_><_>10 0 4 6 3.</_></rects></_>
<_><rects><_>6 6 2 4 -1.</_><_>7 6 1 4 2.</_></rects></_>
<_><rects><_>6 6 2 4 -1.</_><_>7 6 1 4 2.</_></rects></_>
<_><rects><_>8 7 12 3 -1.</_><_>8 8 12 1 3.</_></rects></_>
<_><rects><_>7 0 10 18 -1.</_><_>7 6 10 6 3.</_></rects></_>
<_><rects><_>9 11 11 6 -1.</_><_>9 13 11 2 3.</_></rects></_>
<_><rects><_>1 13 14 2 -1.</_><_>1 14 14 1 2.</_></rects></_>
<_><rects><_>14 3 6 4 -1.</_><_>14 5 6 2 2.</_></rects></_>
<_><rects><_>1 2 6 3 -1.</_><_>1 3 6 1 3.</_></rects></_>
<_><rects><_>20 0 3 3 -1.</_><_>21 0 1 3 3.</_></rects></_>
<_><rects><_>10 17 14 2 -1.</_><_>17 17 7 2 2.</_></rects></_>
<_><rects><_>12 0 3 13 -1.</_><_>13 0 1 13 3.</_></rects></_>
<_><rects><_>11 1 6 12 -1.</_><_>13 1 2 12 3.</_></rects></_>
<_><rects><_>13 2 3 11 -1.</_><_>14 2 1 11 3.</_></rects></_>
<_><rects><_>5 18 4 4 -1.</_><_>5 18 2 2 2.</_><_>7 20 2 2 2.</_></rects></_>
<_><rects><_>7 11 3 3 -1.</_><_>7 12 3 1 3.</_></rects></_>
<_><rects><_>5 4 15 4 -1.</_><_>5 6 15 2 2.</_></rects></_>
<_><rects><_>13 17 10 3 -1.</_><_>13 18 10 1 3.</_></rects></_>
<_><rects><_>4 0 9 9 -1.</_><_>4 3 9 3 3.</_></rects></_>
<_><rects><_>2 4 4 3 -1.</_><_>2 5 4 1 3.</_></rects></_>
<_><rects><_>6 2 9 6 -1.</_><_>6 4 9 2 3.</_></rects></_>
<_><rects><_>2 4 4 3 -1.</_><_>2 5 4 1 3.</_></rects></_>
<_><rects><_>10 0 3 24 -1.</_><_>10 8 3 8 3.</_></rects></_>
<_><rects><_>4 0 6 5 -1.</_><_>6 0 2 5 3.</_></rects></_>
<_><rects><_>10 6 7 3 -1.</_><_>10 7 7 1 3.</_></rects></_>
<_><rects><_>12 0 3 24 -1.</_><_>13 0 1 24 3.</_></rects></_>
<_><rects><_>11 1 3 13 -1.</_><_>12 1 1 13 3.</_></rects></_>
<_><rects><_>11 10 3 4 -1.</_><_>12 10 1 4 3.</_></rects></_>
<_><rects><_>7 2 12 4 -1.</_><_>7 4 12 2 2.</_></rects></_>
<_><rects><_>6 16 6 3 -1.</_><_>6 17 6 1 3.</_></rects></_>
<_><rects><_>0 1 6 4 -1.</_><_>0 3 6 2 2.</_></rects></_>
<_><rects><_>9 6 7 2 -1.</_><_>9 7 7 1 2.</_></rects></_>
<_><rects><_>2 9 3 5 -1.</_><_>3 9 1 5 3.</_></rects></_>
<_><rects><_>2 18 3 4 -1.</_><_>3 18 1 4 3.</_></rects></_>
<_><rects><_>8 9 9 2 -1.</_><_>8 10 9 1 2.</_></rects></_>
<_><rects><_>0 9 22 3 -1.</_><_>0 10 22 1 3.</_></rects></_>
<_><rects><_>11 0 6 24 -1.</_><_>11 12 6 12 2.</_></rects></_>
<_><rects><_>1 8 21 12 -1.</_><_>1 14 21 6 2.</_></rects></_>
<_><rects><_>2 13 21 3 -1.</_><_>9 13 7 3 3.</_></rects></_>
<_><rects><_>7 12 16 7 -1.</_><_>15 12 8 7 2.</_></rects></_>
<_><rects><_>9 15 6 3 -1.</_><_>9 16 6 1 3.</_></rects></_>
<_><rects><_>0 0 20 22 -1.</_><_>10 0 10 22 2.</_></rects></_>
<_><rects><_>4 16 4 2 -1.</_><_>4 17 4 1 2.</_></rects></_>
<_><rects><_>3 15 10 1 -1.</_><_>8 15 5 1 2.</_></rects></_>
<_><rects><_>9 15 6 3 -1.</_><_>9 16 6 1 3.</_></rects></_>
<_><rects><_>0 4 24 18 -1.</_><_>0 4 12 9 2.</_><_>12 13 12 9 2.</_></rects></_>
<_><rects><_>16 6 3 4 -1.</_><_>16 8 3 2 2.</_></rects></_>
<_><rects><_>2 12 17 3 -1.</_><_>2 13 17 1 3.</_></rects></_>
<_><rects><_>2 11 6 5 -1.</_><_>4 11 2 5 3.</_></rects></_>
<_><rects><_>2 12 4 4 -1.</_><_>4 12 2 4 2.</_></rects></_>
<_><rects><_>7 5 12 2 -1.</_><_>11 5 4 2 3.</_></rects></_>
<_><rects><_>6 1 8 6 -1.</_><_>10 1 4 6 2.</_></rects></_>
<_><rects><_>7 3 12 9 -1.</_><_>13 3 6 9 2.</_></rects></_>
<_><rects><_>11 2 2 5 -1.</_><_>12 2 1 5 2.</_></rects></_>
<_><rects><_>7 16 3 4 -1.</_><_>8 16 1 4 3.</_></rects></_>
<_><rects><_>20 7 4 2 -1.</_><_>20 8 4 1 2.</_></rects></_>
<_><rects><_>7 6 14 15 -1.</_><_>7 11 14 5 3.</_></rects></_>
<_><rects><_>6 10 2 14 -1.</_><_>6 17 2 7 2.</_></rects></_>
<_><rects><_>12 0 4 20 -1.</_><_>12 10 4 10 2.</_></rects></_>
<_><rects><_>2 18 21 2 -1.</_><_>9 18 7 2 3.</_></rects></_>
<_><rects><_>0 1 24 16 -1.</_><_>8 1 8 16 3.</_></rects></_>
<_><rects><_>5 0 2 5 -1.</_><_>6 0 1 5 2.</_></rects></_>
<_><rects><_>11 19 5 3 -1.</_><_>11 20 5 1 3.</_></rects></_>
<_><rects><_>7 19 6 3 -1.</_><_>7 20 6 1 3.</_></rects></_>
<_><rects><_>1 6 6 6 -1.</_><_>1 8 6 2 3.</_></rects></_>
<_><rects><_>13 2 3 11 -1.</_><_>14 2 1 11 3.</_></rects></_>
<_><rects><_>13 0 3 18 -1.</_><_>14 0 1 18 3.</_></rects></_>
<_><rects><_>2 2 2 18 -1.</_><_>3 2 1 18 2.</_></rects></_>
<_><rects><_>8 9 6 5 -1.</_><_>10 9 2 5 3.</_></rects></_>
<_><rects><_>9 2 6 13 -1.</_><_>11 2 2 13 3.</_></rects></_>
<_><rects><_>9 12 3 8 -1.</_><_>9 16 3 4 2.</_></rects></_>
<_><rects><_>2 0 18 6 -1.</_><_>2 3 18 3 2.</_></rects></_>
<_><rects><_>6 9 6 6 -1.</_><_>6 11 6 2 3.</_></rects></_>
<_><rects><_>6 9 6 6 -1.</_><_>6 11 6 2 3.</_></rects></_>
<_><rects><_>1 5 20 10 -1.</_><_>11 5 10 10 2.</_></rects></_>
<_><rects><_>1 3 21 4 -1.</_><_>8 3 7 4 3.</_></rects></_>
<_><rects><_>11 8 8 14 -1.</_><_>15 8 4 14 2.</_></rects></_>
<_><rects><_>11 20 6 4 -1.</_><_>11 20 3 2 2.</_><_>14 22 3 2 2.</_></rects></_>
<_><rects><_>2 6 9 10 -1.</_><_>5 6 3 10 3.</_></rects></_>
<_><rects><_>1 6 6 6 -1.</_><_>3 6 2 6 3.</_></rects></_>
<_><rects><_>4 4 3 3 -1.</_><_>4 5 3 1 3.</_></rects></_>
<_><rects><_>16 9 3 6 -1.</_><_>16 11 3 2 3.</_></rects></_>
<_><rects><_>13 5 8 8 -1.</_><_>13 9 8 4 2.</_></rects></_>
<_><rects><_>4 3 4 3 -1.</_><_>4 4 4 1 3.</_></rects></_>
<_><rects><_>11 13 3 7 -1.</_><_>12 13 1 7 3.</_></rects></_>
<_><rects><_>11 11 3 8 -1.</_><_>12 11 1 8 3.</_></rects></_>
<_><rects><_>2 16 8 3 -1.</_><_>6 16 4 3 2.</_></rects></_>
<_><rects><_>4 11 12 3 -1.</_><_>8 11 4 3 3.</_></rects></_>
<_><rects><_>6 2 11 16 -1.</_><_>6 10 11 8 2.</_></rects></_>
<_><rects><_>3 6 18 7 -1.</_><_>9 6 6 7 3.</_></rects></_>
<_><rects><_>8 17 9 6 -1.</_><_>8 19 9 2 3.</_></rects></_>
<_><rects><_>20 2 2 17 -1.</_><_>21 2 1 17 2.</_></rects></_>
<_><rects><_>2 0 4 8 -1.</_><_>2 4 4 4 2.</_></rects></_>
<_><rects><_>16 13 2 5 -1.</_><_>17 13 1 5 2.</_></rects></_>
<_><rects><_>15 9 8 8 -1.</_><_>19 9 4 8 2.</_></rects></_>
<_><rects><_>14 18 8 1 -1.</_><_>18 18 4 1 2.</_></rects></_>
<_><rects><_>4 8 6 8 -1.</_><_>6 8 2 8 3.</_></rects></_>
<_><rects><_>0 0 8 18 -1.</_><_>4 0 4 18 2.</_></rects></_>
<_><rects><_>11 0 9 5 -1.</_><_>14 0 3 5 3.</_></rects></_>
<_><rects><_>2 13 8 10 -1.</_><_>2 13 4 5 2.</_><_>6 18 4 5 2.</_></rects></_>
<_><rects><_>5 2 15 7 -1.</_><_>10 2 5 7 3.</_></rects></_>
<_><rects><_>13 5 3 6 -1.</_><_>14 5 1 6 3.</_></rects></_>
<_><rects><_>6 0 12 9 -1.</_><_>10 0 4 9 3.</_></rects></_>
<_><rects><_>4 0 11 6 -1.</_><_>4 2 11 2 3.</_></rects></_>
<_><rects><_>4 9 8 9 -1.</_><_>4 12 8 3 3.</_></rects></_>
<_><rects><_>15 8 5 2 -1.</_><_>15 9 5 1 2.</_></rects></_>
<_><rects><_>14 5 7 6 -1.</_><_>14 7 7 2 3.</_></rects></_>
<_><rects><_>18 2 6 3 -1.</_><_>18 3 6 1 3.</_></rects></_>
<_><rects><_>9 18 3 3 -1.</_><_>9 19 3 1 3.</_></rects></_>
<_><rects><_>10 2 4 6 -1.</_><_>10 5 4 3 2.</_></rects></_>
<_><rects><_>5 0 10 12 -1.</_><_>5 6 10 6 2.</_></rects></_>
<_><rects><_>8 8 6 5 -1.</_><_>10 8 2 5 3.</_></rects></_>
<_><rects><_>9 18 3 3 -1.</_><_>9 19 3 1 3.</_></rects></_>
<_><rects><_>0 1 2 16 -1.</_><_>1 1 1 16 2.</_></rects></_>
<_><rects><_>13 4 6 6 -1.</_><_>16 4 3 6 2.</_></rects></_>
<_><rects><_>10 0 6 21 -1.</_><_>10 7 6 7 3.</_></rects></_>
<_><rects><_>16 7 3 8 -1.</_><_>17 7 1 8 3.</_></rects></_>
<_><rects><_>6 6 3 6 -1.</_><_>6 8 3 2 3.</_></rects></_>
<_><rects><_>8 8 8 3 -1.</_><_>8 9 8 1 3.</_></rects></_>
<_><rects><_>21 20 3 3 -1.</_><_>21 21 3 1 3.</_></rects></_>
<_><rects><_>6 12 12 2 -1.</_><_>10 12 4 2 3.</_></rects></_>
<_><rects><_>0 10 24 9 -1.</_><_>8 10 8 9 3.</_></rects></_>
<_><rects><_>14 16 6 2 -1.</_><_>14 17 6 1 2.</_></rects></_>
<_><rects><_>8 19 8 2 -1.</_><_>8 20 8 1 2.</_></rects></_>
<_><rects><_>9 19 8 3 -1.</_><_>9 20 8 1 3.</_></rects></_>
<_><rects><_>18 7 3 3 -1.</_><_>18 8 3 1 3.</_></rects></_>
<_><rects><_>18 9 4 6 -1.</_><_>18 11 4 2 3.</_></rects></_>
<_><rects><_>18 0 6 2 -1.</_><_>21 0 3 2 2.</_></rects></_>
<_><rects><_>3 14 8 1 -1.</_><_>7 14 4 1 2.</_></rects></_>
<_><rects><_>8 5 9 3 -1.</_><_>8 6 9 1 3.</_></rects></_>
<_><rects><_>11 6 4 4 -1.</_><_>11 8 4 2 2.</_></rects></_>
<_><rects><_>11 4 12 18 -1.</_><_>11 10 12 6 3.</_></rects></_>
<_><rects><_>5 18 3 3 -1.</_><_>5 19 3 1 3.</_></rects></_>
<_><rects><_>7 14 6 3 -1.</_><_>7 15 6 1 3.</_></rects></_>
<_><rects><_>7 14 6 3 -1.</_><_>7 15 6 1 3.</_></rects></_>
<_><rects><_>3 3 7 3 -1.</_><_>3 4 7 1 3.</_></rects></_>
<_><rects><_>18 4 6 10 -1.</_><_>20 4 2 10 3.</_></rects></_>
<_><rects><_>18 4 6 10 -1.</_><_>20 4 2 10 3.</_></rects></_>
<_><rects><_>16 1 3 4 -1.</_><_>17 1 1 4 3.</_></rects></_>
<_><rects><_>9 6 6 3 -1.</_><_>11 6 2 3 3.</_></rects></_>
<_><rects><_>11 4 3 7 -1.</_><_>12 4 1 7 3.</_></rects></_>
<_><rects><_>10 1 3 10 -1.</_><_>11 1 1 10 3.</_></rects></_>
<_><rects><_>5 1 9 8 -1.</_><_>8 1 3 8 3.</_></rects></_>
<_><rects><_>10 12 2 12 -1.</_><_>10 16 2 4 3.</_></rects></_>
<_><rects><_>12 12 2 8 -1.</_><_>12 16 2 4 2.</_></rects></_>
<_><rects><_>5 0 12 1 -1.</_><_>9 0 4 1 3.</_></rects></_>
<_><rects><_>6 17 4 4 -1.</_><_>6 19 4 2 2.</_></rects></_>
<_><rects><_>7 16 6 4 -1.</_><_>7 16 3 2 2.</_><_>10 18 3 2 2.</_></rects></_>
<_><rects><_>0 8 18 1 -1.</_><_>6 8 6 1 3.</_></rects></_>
<_><rects><_>13 9 10 3 -1.</_><_>13 10 10 1 3.</_></rects></_>
<_><rects><_>8 12 3 5 -1.</_><_>9 12 1 5 3.</_></rects></_>
<_><rects><_>2 16 6 3 -1.</_><_>2 17 6 1 3.</_></rects></_>
<_><rects><_>20 0 3 3 -1.</_><_>21 0 1 3 3.</_></rects></_>
<_><rects><_>11 2 6 9 -1.</_><_>13 2 2 9 3.</_></rects></_>
<_><rects><_>7 12 10 2 -1.</_><_>7 13 10 1 2.</_></rects></_>
<_><rects><_>0 11 23 6 -1.</_><_>0 13 23 2 3.</_></rects></_>
<_><rects><_>8 3 2 10 -1.</_><_>8 8 2 5 2.</_></rects></_>
<_><rects><_>7 3 10 16 -1.</_><_>7 11 10 8 2.</_></rects></_>
<_><rects><_>11 16 5 6 -1.</_><_>11 19 5 3 2.</_></rects></_>
<_><rects><_>17 4 7 3 -1.</_><_>17 5 7 1 3.</_></rects></_>
<_><rects><_>17 3 4 2 -1.</_><_>17 4 4 1 2.</_></rects></_>
<_><rects><_>0 11 7 3 -1.</_><_>0 12 7 1 3.</_></rects></_>
<_><rects><_>6 13 3 5 -1.</_><_>7 13 1 5 3.</_></rects></_>
<_><rects><_>17 0 6 6 -1.</_><_>17 0 3 3 2.</_><_>20 3 3 3 2.</_></rects></_>
<_><rects><_>5 20 17 3 -1.</_><_>5 21 17 1 3.</_></rects></_>
<_><rects><_>17 4 7 3 -1.</_><_>17 5 7 1 3.</_></rects></_>
<_><rects><_>13 19 4 2 -1.</_><_>15 19 2 2 2.</_></rects></_>
<_><rects><_>13 16 3 5 -1.</_><_>14 16 1 5 3.</_></rects></_>
<_><rects><_>3 0 3 3 -1.</_><_>4 0 1 3 3.</_></rects></_>
<_><rects><_>4 0 3 9 -1.</_><_>5 0 1 9 3.</_></rects></_>
<_><rects><_>4 6 3 5 -1.</_><_>5 6 1 5 3.</_></rects></_>
<_><rects><_>4 10 2 5 -1.</_><_>5 10 1 5 2.</_></rects></_>
<_><rects><_>2 0 3 18 -1.</_><_>3 0 1 18 3.</_></rects></_>
<_><rects><_>4 9 6 6 -1.</_><_>4 11 6 2 3.</_></rects></_>
<_><rects><_>12 6 3 7 -1.</_><_>13 6 1 7 3.</_></rects></_>
<_><rects><_>12 6 3 7 -1.</_><_>13 6 1 7 3.</_></rects></_>
<_><rects><_>12 12 3 8 -1.</_><_>13 12 1 8 3.</_></rects></_>
<_><rects><_>14 15 2 4 -1.</_><_>15 15 1 4 2.</_></rects></_>
<_><rects><_>1 2 5 3 -1.</_><_>1 3 5 1 3.</_></rects></_>
<_><rects><_>16 14 3 3 -1.</_><_>17 14 1 3 3.</_></rects></_>
<_><rects><_>12 18 8 5 -1.</_><_>16 18 4 5 2.</_></rects></_>
<_><rects><_>16 13 4 8 -1.</_><_>16 13 2 4 2.</_><_>18 17 2 4 2.</_></rects></_>
<_><rects><_>10 0 4 20 -1.</_><_>10 10 4 10 2.</_></rects></_>
<_><rects><_>1 4 15 4 -1.</_><_>6 4 5 4 3.</_></rects></_>
<_><rects><_>8 5 6 15 -1.</_><_>8 10 6 5 3.</_></rects></_>
<_><rects><_>5 2 5 4 -1.</_><_>5 4 5 2 2.</_></rects></_>
<_><rects><_>2 1 11 12 -1.</_><_>2 5 11 4 3.</_></rects></_>
<_><rects><_>5 15 3 4 -1.</_><_>6 15 1 4 3.</_></rects></_>
<_><rects><_>5 12 2 6 -1.</_><_>5 12 1 3 2.</_><_>6 15 1 3 2.</_></rects></_>
<_><rects><_>6 15 4 4 -1.</_><_>6 15 2 2 2.</_><_>8 17 2 2 2.</_></rects></_>
<_><rects><_>6 16 4 2 -1.</_><_>6 16 2 1 2.</_><_>8 17 2 1 2.</_></rects></_>
<_><rects><_>3 9 4 6 -1.</_><_>3 11 4 2 3.</_></rects></_>
<_><rects><_>5 8 14 9 -1.</_><_>5 11 14 3 3.</_></rects></_>
<_><rects><_>0 0 10 2 -1.</_><_>5 0 5 2 2.</_></rects></_>
<_><rects><_>15 17 5 3 -1.</_><_>15 18 5 1 3.</_></rects></_>
<_><rects><_>9 18 12 2 -1.</_><_>9 18 6 1 2.</_><_>15 19 6 1 2.</_></rects></_>
<_><rects><_>1 3 10 18 -1.</_><_>6 3 5 18 2.</_></rects></_>
<_><rects><_>1 9 6 11 -1.</_><_>4 9 3 11 2.</_></rects></_>
<_><rects><_>7 6 6 6 -1.</_><_>9 6 2 6 3.</_></rects></_>
<_><rects><_>8 2 6 12 -1.</_><_>10 2 2 12 3.</_></rects></_>
<_><rects><_>13 6 10 14 -1.</_><_>18 6 5 14 2.</_></rects></_>
<_><rects><_>19 8 2 13 -1.</_><_>20 8 1 13 2.</_></rects></_>
<_><rects><_>16 0 3 22 -1.</_><_>17 0 1 22 3.</_></rects></_>
<_><rects><_>9 11 2 5 -1.</_><_>10 11 1 5 2.</_></rects></_>
<_><rects><_>8 0 8 1 -1.</_><_>12 0 4 1 2.</_></rects></_>
<_><rects><_>9 0 6 5 -1.</_><_>12 0 3 5 2.</_></rects></_>
<_><rects><_>14 3 6 12 -1.</_><_>16 3 2 12 3.</_></rects></_>
<_><rects><_>18 5 3 10 -1.</_><_>19 5 1 10 3.</_></rects></_>
<_><rects><_>0 14 7 2 -1.</_><_>0 15 7 1 2.</_></rects></_>
<_><rects><_>6 11 7 3 -1.</_><_>6 12 7 1 3.</_></rects></_>
<_><rects><_>5 8 2 6 -1.</_><_>5 11 2 3 2.</_></rects></_>
<_><rects><_>18 8 3 6 -1.</_><_>19 8 1 6 3.</_></rects></_>
<_><rects><_>16 7 3 8 -1.</_><_>17 7 1 8 3.</_></rects></_>
<_><rects><_>9 11 3 8 -1.</_><_>10 11 1 8 3.</_></rects></_>
<_><rects><_>5 11 16 10 -1.</_><_>13 11 8 10 2.</_></rects></_>
<_><rects><_>0 5 20 17 -1.</_><_>10 5 10 17 2.</_></rects></_>
<_><rects><_>8 0 8 9 -1.</_><_>8 3 8 3 3.</_></rects></_>
<_><rects><_>4 2 17 6 -1.</_><_>4 4 17 2 3.</_></rects></_>
<_><rects><_>10 4 14 12 -1.</_><_>10 4 7 6 2.</_><_>17 10 7 6 2.</_></rects></_>
<_><rects><_>11 3 8 5 -1.</_><_>15 3 4 5 2.</_></rects></_>
<_><rects><_>13 1 4 4 -1.</_><_>13 1 2 2 2.</_><_>15 3 2 2 2.</_></rects></_>
<_><rects><_>4 9 6 10 -1.</_><_>4 9 3 5 2.</_><_>7 14 3 5 2.</_></rects></_>
<_><rects><_>7 0 16 2 -1.</_><_>15 0 8 2 2.</_></rects></_>
<_><rects><_>12 17 8 3 -1.</_><_>12 18 8 1 3.</_></rects></_>
<_><rects><_>2 5 2 6 -1.</_><_>2 7 2 2 3.</_></rects></_>
<_><rects><_>7 11 10 3 -1.</_><_>7 12 10 1 3.</_></rects></_>
<_><rects><_>1 8 23 2 -1.</_><_>1 9 23 1 2.</_></rects></_>
<_><rects><_>14 5 6 8 -1.</_><_>14 9 6 4 2.</_></rects></_>
<_><rects><_>20 17 3 3 -1.</_><_>20 18 3 1 3.</_></rects></_>
<_><rects><_>1 8 14 1 -1.</_><_>8 8 7 1 2.</_></rects></_>
<_><rects><_>5 3 6 6 -1.</_><_>8 3 3 6 2.</_></rects></_>
<_><rects><_>8 6 3 4 -1.</_><_>9 6 1 4 3.</_></rects></_>
<_><rects><_>2 3 3 9 -1.</_><_>3 3 1 9 3.</_></rects></_>
<_><rects><_>20 2 4 22 -1.</_><_>22 2 2 22 2.</_></rects></_>
<_><rects><_>0 0 14 6 -1.</_><_>0 0 7 3 2.</_><_>7 3 7 3 2.</_></rects></_>
<_><rects><_>16 0 2 20 -1.</_><_>17 0 1 20 2.</_></rects></_>
<_><rects><_>7 14 6 3 -1.</_><_>7 15 6 1 3.</_></rects></_>
<_><rects><_>11 15 1 8 -1.</_><_>11 19 1 4 2.</_></rects></_>
<_><rects><_>5 4 11 12 -1.</_><_>5 10 11 6 2.</_></rects></_>
<_><rects><_>16 9 4 7 -1.</_><_>18 9 2 7 2.</_></rects></_>
<_><rects><_>3 8 6 7 -1.</_><_>6 8 3 7 2.</_></rects></_>
<_><rects><_>9 18 6 3 -1.</_><_>9 19 6 1 3.</_></rects></_>
<_><rects><_>5 3 15 8 -1.</_><_>10 3 5 8 3.</_></rects></_>
<_><rects><_>20 3 3 4 -1.</_><_>20 5 3 2 2.</_></rects></_>
<_><rects><_>0 0 6 24 -1.</_><_>3 0 3 24 2.</_></rects></_>
<_><rects><_>12 18 2 6 -1.</_><_>12 20 2 2 3.</_></rects></_>
<_><rects><_>6 8 4 4 -1.</_><_>6 10 4 2 2.</_></rects></_>
<_><rects><_>0 4 4 2 -1.</_><_>0 5 4 1 2.</_></rects></_>
<_><rects><_>6 0 17 6 -1.</_><_>6 2 17 2 3.</_></rects></_>
<_><rects><_>5 3 14 18 -1.</_><_>5 3 7 9 2.</_><_>12 12 7 9 2.</_></rects></_>
<_><rects><_>17 18 2 4 -1.</_><_>17 20 2 2 2.</_></rects></_>
<_><rects><_>7 10 8 2 -1.</_><_>7 11 8 1 2.</_></rects></_>
<_><rects><_>9 18 6 3 -1.</_><_>9 19 6 1 3.</_></rects></_>
<_><rects><_>11 15 6 4 -1.</_><_>11 15 3 2 2.</_><_>14 17 3 2 2.</_></rects></_>
<_><rects><_>7 1 10 16 -1.</_><_>7 9 10 8 2.</_></rects></_>
<_><rects><_>16 4 2 8 -1.</_><_>16 4 1 4 2.</_><_>17 8 1 4 2.</_></rects></_>
<_><rects><_>17 10 4 13 -1.</_><_>19 10 2 13 2.</_></rects></_>
<_><rects><_>18 8 4 8 -1.</_><_>20 8 2 8 2.</_></rects></_>
<_><rects><_>7 16 3 4 -1.</_><_>7 18 3 2 2.</_></rects></_>
<_><rects><_>18 0 6 19 -1.</_><_>21 0 3 19 2.</_></rects></_>
<_><rects><_>11 13 3 3 -1.</_><_>11 14 3 1 3.</_></rects></_>
<_><rects><_>12 1 9 2 -1.</_><_>15 1 3 2 3.</_></rects></_>
<_><rects><_>11 15 4 3 -1.</_><_>11 16 4 1 3.</_></rects></_>
<_><rects><_>11 15 4 3 -1.</_><_>11 16 4 1 3.</_></rects></_>
<_><rects><_>5 4 3 9 -1.</_><_>6 4 1 9 3.</_></rects></_>
<_><rects><_>12 17 3 3 -1.</_><_>13 17 1 3 3.</_></rects></_>
<_><rects><_>1 9 6 14 -1.</_><_>1 9 3 7 2.</_><_>4 16 3 7 2.</_></rects></_>
<_><rects><_>6 6 10 8 -1.</_><_>11 6 5 8 2.</_></rects></_>
<_><rects><_>5 4 3 9 -1.</_><_>6 4 1 9 3.</_></rects></_>
<_><rects><_>3 0 3 4 -1.</_><_>3 2 3 2 2.</_></rects></_>
<_><rects><_>20 2 4 12 -1.</_><_>20 8 4 6 2.</_></rects></_>
<_><rects><_>18 0 6 8 -1.</_><_>20 0 2 8 3.</_></rects></_>
<_><rects><_>3 12 15 4 -1.</_><_>8 12 5 4 3.</_></rects></_>
<_><rects><_>0 0 16 22 -1.</_><_>8 0 8 22 2.</_></rects></_>
<_><rects><_>8 9 8 3 -1.</_><_>8 10 8 1 3.</_></rects></_>
<_><rects><_>8 6 8 12 -1.</_><_>8 10 8 4 3.</_></rects></_>
<_><rects><_>5 12 15 1 -1.</_><_>10 12 5 1 3.</_></rects></_>
<_><rects><_>1 8 6 4 -1.</_><_>1 10 6 2 2.</_></rects></_>
<_><rects><_>11 1 3 12 -1.</_><_>12 1 1 12 3.</_></rects></_>
<_><rects><_>2 16 9 2 -1.</_><_>2 17 9 1 2.</_></rects></_>
<_><rects><_>14 18 6 6 -1.</_><_>14 18 3 3 2.</_><_>17 21 3 3 2.</_></rects></_>
<_><rects><_>18 2 3 3 -1.</_><_>18 3 3 1 3.</_></rects></_>
<_><rects><_>4 1 6 8 -1.</_><_>7 1 3 8 2.</_></rects></_>
<_><rects><_>5 6 4 2 -1.</_><_>7 6 2 2 2.</_></rects></_>
<_><rects><_>10 3 3 10 -1.</_><_>11 3 1 10 3.</_></rects></_>
<_><rects><_>10 3 3 10 -1.</_><_>11 3 1 10 3.</_></rects></_>
<_><rects><_>7 17 4 2 -1.</_><_>9 17 2 2 2.</_></rects></_>
<_><rects><_>14 12 3 3 -1.</_><_>14 13 3 1 3.</_></rects></_>
<_><rects><_>11 0 7 12 -1.</_><_>11 6 7 6 2.</_></rects></_>
<_><rects><_>5 4 12 2 -1.</_><_>5 5 12 1 2.</_></rects></_>
<_><rects><_>2 6 4 17 -1.</_><_>4 6 2 17 2.</_></rects></_>
<_><rects><_>3 11 2 5 -1.</_><_>4 11 1 5 2.</_></rects></_>
<_><rects><_>2 10 6 5 -1.</_><_>4 10 2 5 3.</_></rects></_>
<_><rects><_>0 0 8 1 -1.</_><_>4 0 4 1 2.</_></rects></_>
<_><rects><_>6 0 12 9 -1.</_><_>12 0 6 9 2.</_></rects></_>
<_><rects><_>10 1 6 6 -1.</_><_>13 1 3 6 2.</_></rects></_>
<_><rects><_>8 3 6 9 -1.</_><_>10 3 2 9 3.</_></rects></_>
<_><rects><_>13 14 10 4 -1.</_><_>18 14 5 4 2.</_></rects></_>
<_><rects><_>10 6 14 13 -1.</_><_>17 6 7 13 2.</_></rects></_>
<_><rects><_>7 12 9 10 -1.</_><_>7 17 9 5 2.</_></rects></_>
<_><rects><_>7 16 2 6 -1.</_><_>7 19 2 3 2.</_></rects></_>
<_><rects><_>18 21 6 3 -1.</_><_>18 22 6 1 3.</_></rects></_>
<_><rects><_>14 12 3 3 -1.</_><_>14 13 3 1 3.</_></rects></_>
<_><rects><_>13 14 8 1 -1.</_><_>17 14 4 1 2.</_></rects></_>
<_><rects><_>10 4 6 7 -1.</_><_>12 4 2 7 3.</_></rects></_>
<_><rects><_>5 2 13 16 -1.</_><_>5 10 13 8 2.</_></rects></_>
<_><rects><_>15 6 5 10 -1.</_><_>15 11 5 5 2.</_></rects></_>
<_><rects><_>4 0 14 15 -1.</_><_>4 5 14 5 3.</_></rects></_>
<_><rects><_>8 1 8 4 -1.</_><_>8 3 8 2 2.</_></rects></_>
<_><rects><_>5 0 2 5 -1.</_><_>6 0 1 5 2.</_></rects></_>
<_><rects><_>11 6 3 3 -1.</_><_>12 6 1 3 3.</_></rects></_>
<_><rects><_>5 14 4 3 -1.</_><_>5 15 4 1 3.</_></rects></_>
<_><rects><_>12 11 3 6 -1.</_><_>12 13 3 2 3.</_></rects></_>
<_><rects><_>8 15 3 3 -1.</_><_>9 15 1 3 3.</_></rects></_>
<_><rects><_>7 18 8 3 -1.</_><_>7 19 8 1 3.</_></rects></_>
<_><rects><_>4 18 14 2 -1.</_><_>4 19 14 1 2.</_></rects></_>
<_><rects><_>0 6 6 16 -1.</_><_>0 6 3 8 2.</_><_>3 14 3 8 2.</_></rects></_>
<_><rects><_>10 19 4 2 -1.</_><_>10 20 4 1 2.</_></rects></_>
<_><rects><_>3 18 17 3 -1.</_><_>3 19 17 1 3.</_></rects></_>
<_><rects><_>6 13 2 5 -1.</_><_>7 13 1 5 2.</_></rects></_>
<_><rects><_>6 3 3 16 -1.</_><_>7 3 1 16 3.</_></rects></_>
<_><rects><_>2 11 6 7 -1.</_><_>5 11 3 7 2.</_></rects></_>
<_><rects><_>0 4 6 9 -1.</_><_>2 4 2 9 3.</_></rects></_>
<_><rects><_>1 0 2 21 -1.</_><_>2 0 1 21 2.</_></rects></_>
<_><rects><_>2 16 3 6 -1.</_><_>3 16 1 6 3.</_></rects></_>
<_><rects><_>7 5 3 11 -1.</_><_>8 5 1 11 3.</_></rects></_>
<_><rects><_>7 4 4 2 -1.</_><_>7 4 2 1 2.</_><_>9 5 2 1 2.</_></rects></_>
<_><rects><_>2 0 9 24 -1.</_><_>2 8 9 8 3.</_></rects></_>
<_><rects><_>2 12 22 3 -1.</_><_>13 12 11 3 2.</_></rects></_>
<_><rects><_>1 10 12 4 -1.</_><_>1 12 12 2 2.</_></rects></_>
<_><rects><_>12 0 6 6 -1.</_><_>12 3 6 3 2.</_></rects></_>
<_><rects><_>7 1 12 6 -1.</_><_>11 1 4 6 3.</_></rects></_>
<_><rects><_>7 0 6 24 -1.</_><_>7 8 6 8 3.</_></rects></_>
<_><rects><_>3 9 20 9 -1.</_><_>13 9 10 9 2.</_></rects></_>
<_><rects><_>11 8 9 2 -1.</_><_>11 9 9 1 2.</_></rects></_>
<_><rects><_>13 8 4 2 -1.</_><_>13 9 4 1 2.</_></rects></_>
<_><rects><_>5 0 12 18 -1.</_><_>5 6 12 6 3.</_></rects></_>
<_><rects><_>15 11 4 12 -1.</_><_>15 11 2 6 2.</_><_>17 17 2 6 2.</_></rects></_>
<_><rects><_>18 10 6 10 -1.</_><_>18 10 3 5 2.</_><_>21 15 3 5 2.</_></rects></_>
<_><rects><_>20 6 2 16 -1.</_><_>20 6 1 8 2.</_><_>21 14 1 8 2.</_></rects></_>
<_><rects><_>0 5 8 3 -1.</_><_>0 6 8 1 3.</_></rects></_>
<_><rects><_>5 6 6 3 -1.</_><_>5 7 6 1 3.</_></rects></_>
<_><rects><_>5 6 6 3 -1.</_><_>5 7 6 1 3.</_></rects></_>
<_><rects><_>0 5 8 3 -1.</_><_>0 6 8 1 3.</_></rects></_>
<_><rects><_>11 10 5 10 -1.</_><_>11 15 5 5 2.</_></rects></_>
<_><rects><_>9 7 4 12 -1.</_><_>9 11 4 4 3.</_></rects></_>
<_><rects><_>7 9 4 4 -1.</_><_>7 11 4 2 2.</_></rects></_>
<_><rects><_>8 11 10 3 -1.</_><_>8 12 10 1 3.</_></rects></_>
<_><rects><_>8 11 10 3 -1.</_><_>8 12 10 1 3.</_></rects></_>
<_><rects><_>3 6 20 12 -1.</_><_>3 6 10 6 2.</_><_>13 12 10 6 2.</_></rects></_>
<_><rects><_>13 6 1 12 -1.</_><_>13 10 1 4 3.</_></rects></_>
<_><rects><_>7 14 7 2 -1.</_><_>7 15 7 1 2.</_></rects></_>
<_><rects><_>6 3 6 10 -1.</_><_>8 3 2 10 3.</_></rects></_>
<_><rects><_>8 1 6 8 -1.</_><_>11 1 3 8 2.</_></rects></_>
<_><rects><_>12 6 2 16 -1.</_><_>12 6 1 8 2.</_><_>13 14 1 8 2.</_></rects></_>
<_><rects><_>12 12 4 2 -1.</_><_>14 12 2 2 2.</_></rects></_>
<_><rects><_>11 8 6 6 -1.</_><_>11 8 3 3 2.</_><_>14 11 3 3 2.</_></rects></_>
<_><rects><_>11 2 9 7 -1.</_><_>14 2 3 7 3.</_></rects></_>
<_><rects><_>13 3 6 10 -1.</_><_>16 3 3 10 2.</_></rects></_>
<_><rects><_>12 12 6 2 -1.</_><_>14 12 2 2 3.</_></rects></_>
<_><rects><_>14 12 3 3 -1.</_><_>14 13 3 1 3.</_></rects></_>
<_><rects><_>16 12 5 3 -1.</_><_>16 13 5 1 3.</_></rects></_>
<_><rects><_>2 11 2 8 -1.</_><_>3 11 1 8 2.</_></rects></_>
<_><rects><_>0 3 6 21 -1.</_><_>3 3 3 21 2.</_></rects></_>
<_><rects><_>18 14 6 3 -1.</_><_>18 15 6 1 3.</_></rects></_>
<_><rects><_>18 8 2 7 -1.</_><_>19 8 1 7 2.</_></rects></_>
<_><rects><_>17 11 3 5 -1.</_><_>18 11 1 5 3.</_></rects></_>
<_><rects><_>22 5 2 7 -1.</_><_>23 5 1 7 2.</_></rects></_>
<_><rects><_>5 13 4 8 -1.</_><_>5 13 2 4 2.</_><_>7 17 2 4 2.</_></rects></_>
<_><rects><_>0 17 21 1 -1.</_><_>7 17 7 1 3.</_></rects></_>
<_><rects><_>8 17 8 2 -1.</_><_>8 18 8 1 2.</_></rects></_>
<_><rects><_>10 16 6 3 -1.</_><_>10 17 6 1 3.</_></rects></_>
<_><rects><_>11 5 3 4 -1.</_><_>11 7 3 2 2.</_></rects></_>
<_><rects><_>9 3 4 12 -1.</_><_>9 7 4 4 3.</_></rects></_>
<_><rects><_>7 3 16 4 -1.</_><_>7 5 16 2 2.</_></rects></_>
<_><rects><_>1 7 6 5 -1.</_><_>3 7 2 5 3.</_></rects></_>
<_><rects><_>3 6 3 9 -1.</_><_>4 6 1 9 3.</_></rects></_>
<_><rects><_>4 2 3 21 -1.</_><_>5 2 1 21 3.</_></rects></_>
<_><rects><_>13 8 2 5 -1.</_><_>14 8 1 5 2.</_></rects></_>
<_><rects><_>12 0 3 18 -1.</_><_>13 0 1 18 3.</_></rects></_>
<_><rects><_>1 12 6 3 -1.</_><_>1 13 6 1 3.</_></rects></_>
<_><rects><_>4 12 4 3 -1.</_><_>4 13 4 1 3.</_></rects></_>
<_><rects><_>1 0 20 8 -1.</_><_>1 0 10 4 2.</_><_>11 4 10 4 2.</_></rects></_>
<_><rects><_>12 4 11 6 -1.</_><_>12 6 11 2 3.</_></rects></_>
<_><rects><_>0 0 21 2 -1.</_><_>0 1 21 1 2.</_></rects></_>
<_><rects><_>12 0 6 6 -1.</_><_>12 2 6 2 3.</_></rects></_>
<_><rects><_>9 0 4 12 -1.</_><_>9 6 4 6 2.</_></rects></_>
<_><rects><_>5 2 6 12 -1.</_><_>5 8 6 6 2.</_></rects></_>
<_><rects><_>6 3 11 12 -1.</_><_>6 9 11 6 2.</_></rects></_>
<_><rects><_>14 15 6 2 -1.</_><_>17 15 3 2 2.</_></rects></_>
<_><rects><_>3 10 6 5 -1.</_><_>6 10 3 5 2.</_></rects></_>
<_><rects><_>20 1 2 4 -1.</_><_>20 3 2 2 2.</_></rects></_>
<_><rects><_>5 18 6 2 -1.</_><_>5 18 3 1 2.</_><_>8 19 3 1 2.</_></rects></_>
<_><rects><_>19 3 4 10 -1.</_><_>21 3 2 10 2.</_></rects></_>
<_><rects><_>4 6 14 14 -1.</_><_>4 6 7 7 2.</_><_>11 13 7 7 2.</_></rects></_>
<_><rects><_>7 3 12 5 -1.</_><_>13 3 6 5 2.</_></rects></_>
<_><rects><_>15 8 6 8 -1.</_><_>17 8 2 8 3.</_></rects></_>
<_><rects><_>0 0 5 2 -1.</_><_>0 1 5 1 2.</_></rects></_>
<_><rects><_>0 2 8 19 -1.</_><_>4 2 4 19 2.</_></rects></_>
<_><rects><_>0 0 4 16 -1.</_><_>0 8 4 8 2.</_></rects></_>
<_><rects><_>5 0 6 14 -1.</_><_>5 7 6 7 2.</_></rects></_>
<_><rects><_>7 9 6 8 -1.</_><_>7 9 3 4 2.</_><_>10 13 3 4 2.</_></rects></_>
<_><rects><_>11 12 3 10 -1.</_><_>11 17 3 5 2.</_></rects></_>
<_><rects><_>7 16 6 2 -1.</_><_>7 16 3 1 2.</_><_>10 17 3 1 2.</_></rects></_>
<_><rects><_>18 12 2 5 -1.</_><_>19 12 1 5 2.</_></rects></_>
<_><rects><_>11 10 8 4 -1.</_><_>11 12 8 2 2.</_></rects></_>
<_><rects><_>13 4 10 2 -1.</_><_>13 4 5 1 2.</_><_>18 5 5 1 2.</_></rects></_>
<_><rects><_>4 4 8 4 -1.</_><_>8 4 4 4 2.</_></rects></_>
<_><rects><_>16 10 6 14 -1.</_><_>16 10 3 7 2.</_><_>19 17 3 7 2.</_></rects></_>
<_><rects><_>3 10 6 12 -1.</_><_>6 10 3 12 2.</_></rects></_>
<_><rects><_>0 0 2 17 -1.</_><_>1 0 1 17 2.</_></rects></_>
<_><rects><_>6 14 2 4 -1.</_><_>7 14 1 4 2.</_></rects></_>
<_><rects><_>18 4 2 7 -1.</_><_>19 4 1 7 2.</_></rects></_>
<_><rects><_>6 1 9 2 -1.</_><_>9 1 3 2 3.</_></rects></_>
<_><rects><_>15 18 4 3 -1.</_><_>17 18 2 3 2.</_></rects></_>
<_><rects><_>1 7 11 2 -1.</_><_>1 8 11 1 2.</_></rects></_>
<_><rects><_>5 7 7 3 -1.</_><_>5 8 7 1 3.</_></rects></_>
<_><rects><_>7 5 2 6 -1.</_><_>7 7 2 2 3.</_></rects></_>
<_><rects><_>10 11 3 8 -1.</_><_>10 15 3 4 2.</_></rects></_>
<_><rects><_>8 5 6 9 -1.</_><_>10 5 2 9 3.</_></rects></_>
<_><rects><_>10 5 6 10 -1.</_><_>12 5 2 10 3.</_></rects></_>
<_><rects><_>10 7 8 3 -1.</_><_>14 7 4 3 2.</_></rects></_>
<_><rects><_>14 0 9 2 -1.</_><_>14 1 9 1 2.</_></rects></_>
<_><rects><_>13 17 8 1 -1.</_><_>17 17 4 1 2.</_></rects></_>
<_><rects><_>4 5 3 4 -1.</_><_>5 5 1 4 3.</_></rects></_>
<_><rects><_>8 17 3 3 -1.</_><_>9 17 1 3 3.</_></rects></_>
<_><rects><_>17 5 5 3 -1.</_><_>17 6 5 1 3.</_></rects></_>
<_><rects><_>5 18 6 2 -1.</_><_>5 18 3 1 2.</_><_>8 19 3 1 2.</_></rects></_>
<_><rects><_>8 2 2 4 -1.</_><_>8 2 1 2 2.</_><_>9 4 1 2 2.</_></rects></_>
<_><rects><_>8 0 9 16 -1.</_><_>8 8 9 8 2.</_></rects></_>
<_><rects><_>14 5 2 4 -1.</_><_>14 7 2 2 2.</_></rects></_>
<_><rects><_>12 4 4 3 -1.</_><_>12 5 4 1 3.</_></rects></_>
<_><rects><_>7 20 12 2 -1.</_><_>7 21 12 1 2.</_></rects></_>
<_><rects><_>17 20 4 3 -1.</_><_>17 21 4 1 3.</_></rects></_>
<_><rects><_>9 14 8 3 -1.</_><_>9 15 8 1 3.</_></rects></_>
<_><rects><_>9 14 8 3 -1.</_><_>9 15 8 1 3.</_></rects></_>
<_><rects><_>4 11 8 2 -1.</_><_>8 11 4 2 2.</_></rects></_>
<_><rects><_>18 4 5 9 -1.</_><_>18 7 5 3 3.</_></rects></_>
<_><rects><_>10 6 13 15 -1.</_><_>10 11 13 5 3.</_></rects></_>
<_><rects><_>8 0 10 4 -1.</_><_>13 0 5 4 2.</_></rects></_>
<_><rects><_>6 6 3 6 -1.</_><_>7 6 1 6 3.</_></rects></_>
<_><rects><_>17 20 4 3 -1.</_><_>17 21 4 1 3.</_></rects></_>
<_><rects><_>10 13 2 4 -1.</_><_>10 13 1 2 2.</_><_>11 15 1 2 2.</_></rects></_>
<_><rects><_>7 16 10 6 -1.</_><_>7 19 10 3 2.</_></rects></_>
<_><rects><_>6 19 11 3 -1.</_><_>6 20 11 1 3.</_></rects></_>
<_><rects><_>4 5 5 12 -1.</_><_>4 9 5 4 3.</_></rects></_>
<_><rects><_>3 17 18 2 -1.</_><_>3 18 18 1 2.</_></rects></_>
<_><rects><_>4 2 7 3 -1.</_><_>4 3 7 1 3.</_></rects></_>
<_><rects><_>6 18 9 3 -1.</_><_>6 19 9 1 3.</_></rects></_>
<_><rects><_>6 6 3 6 -1.</_><_>7 6 1 6 3.</_></rects></_>
<_><rects><_>7 5 6 3 -1.</_><_>10 5 3 3 2.</_></rects></_>
<_><rects><_>0 9 4 3 -1.</_><_>0 10 4 1 3.</_></rects></_>
<_><rects><_>4 2 7 3 -1.</_><_>4 3 7 1 3.</_></rects></_>
<_><rects><_>0 1 14 6 -1.</_><_>0 1 7 3 2.</_><_>7 4 7 3 2.</_></rects></_>
<_><rects><_>0 10 22 9 -1.</_><_>0 13 22 3 3.</_></rects></_>
<_><rects><_>2 11 2 4 -1.</_><_>3 11 1 4 2.</_></rects></_>
<_><rects><_>12 8 10 6 -1.</_><_>12 10 10 2 3.</_></rects></_>
<_><rects><_>19 11 5 2 -1.</_><_>19 12 5 1 2.</_></rects></_>
<_><rects><_>4 0 12 16 -1.</_><_>8 0 4 16 3.</_></rects></_>
<_><rects><_>15 9 3 14 -1.</_><_>15 16 3 7 2.</_></rects></_>
<_><rects><_>13 4 2 7 -1.</_><_>14 4 1 7 2.</_></rects></_>
<_><rects><_>0 13 10 10 -1.</_><_>0 13 5 5 2.</_><_>5 18 5 5 2.</_></rects></_>
<_><rects><_>3 9 4 8 -1.</_><_>5 9 2 8 2.</_></rects></_>
<_><rects><_>9 1 6 12 -1.</_><_>11 1 2 12 3.</_></rects></_>
<_><rects><_>11 3 6 9 -1.</_><_>13 3 2 9 3.</_></rects></_>
<_><rects><_>10 13 3 6 -1.</_><_>11 13 1 6 3.</_></rects></_>
<_><rects><_>9 10 7 2 -1.</_><_>9 11 7 1 2.</_></rects></_>
<_><rects><_>8 0 10 18 -1.</_><_>8 6 10 6 3.</_></rects></_>
<_><rects><_>12 2 8 6 -1.</_><_>12 5 8 3 2.</_></rects></_>
<_><rects><_>0 6 22 13 -1.</_><_>11 6 11 13 2.</_></rects></_>
<_><rects><_>7 7 10 9 -1.</_><_>12 7 5 9 2.</_></rects></_>
<_><rects><_>9 14 12 1 -1.</_><_>13 14 4 1 3.</_></rects></_>
<_><rects><_>7 2 6 16 -1.</_><_>7 10 6 8 2.</_></rects></_>
<_><rects><_>11 1 8 6 -1.</_><_>11 3 8 2 3.</_></rects></_>
<_><rects><_>7 8 3 7 -1.</_><_>8 8 1 7 3.</_></rects></_>
<_><rects><_>4 14 8 1 -1.</_><_>8 14 4 1 2.</_></rects></_>
<_><rects><_>5 5 15 8 -1.</_><_>10 5 5 8 3.</_></rects></_>
<_><rects><_>1 15 19 2 -1.</_><_>1 16 19 1 2.</_></rects></_>
<_><rects><_>5 9 5 2 -1.</_><_>5 10 5 1 2.</_></rects></_>
<_><rects><_>10 21 4 2 -1.</_><_>10 22 4 1 2.</_></rects></_>
<_><rects><_>8 20 7 3 -1.</_><_>8 21 7 1 3.</_></rects></_>
<_><rects><_>21 0 2 24 -1.</_><_>22 0 1 24 2.</_></rects></_>
<_><rects><_>1 4 12 1 -1.</_><_>5 4 4 1 3.</_></rects></_>
<_><rects><_>22 0 2 6 -1.</_><_>22 2 2 2 3.</_></rects></_>
<_><rects><_>15 17 4 4 -1.</_><_>15 17 2 2 2.</_><_>17 19 2 2 2.</_></rects></_>
<_><rects><_>11 12 7 12 -1.</_><_>11 16 7 4 3.</_></rects></_>
<_><rects><_>17 11 6 10 -1.</_><_>17 11 3 5 2.</_><_>20 16 3 5 2.</_></rects></_>
<_><rects><_>19 9 2 5 -1.</_><_>20 9 1 5 2.</_></rects></_>
<_><rects><_>18 7 3 16 -1.</_><_>19 7 1 16 3.</_></rects></_>
<_><rects><_>8 15 7 3 -1.</_><_>8 16 7 1 3.</_></rects></_>
<_><rects><_>8 15 7 3 -1.</_><_>8 16 7 1 3.</_></rects></_>
<_><rects><_>13 15 5 3 -1.</_><_>13 16 5 1 3.</_></rects></_>
<_><rects><_>18 18 3 6 -1.</_><_>19 18 1 6 3.</_></rects></_>
<_><rects><_>1 8 3 9 -1.</_><_>2 8 1 9 3.</_></rects></_>
<_><rects><_>10 15 3 5 -1.</_><_>11 15 1 5 3.</_></rects></_>
<_><rects><_>4 4 3 3 -1.</_><_>5 4 1 3 3.</_></rects></_>
<_><rects><_>4 4 3 3 -1.</_><_>5 4 1 3 3.</_></rects></_>
<_><rects><_>10 2 3 21 -1.</_><_>10 9 3 7 3.</_></rects></_>
<_><rects><_>3 13 8 4 -1.</_><_>7 13 4 4 2.</_></rects></_>
<_><rects><_>0 5 24 14 -1.</_><_>8 5 8 14 3.</_></rects></_>
<_><rects><_>7 9 4 6 -1.</_><_>7 11 4 2 3.</_></rects></_>
<_><rects><_>2 4 2 8 -1.</_><_>3 4 1 8 2.</_></rects></_>
<_><rects><_>3 0 1 16 -1.</_><_>3 8 1 8 2.</_></rects></_>
<_><rects><_>0 0 14 1 -1.</_><_>7 0 7 1 2.</_></rects></_>
<_><rects><_>5 12 9 1 -1.</_><_>8 12 3 1 3.</_></rects></_>
<_><rects><_>17 3 2 8 -1.</_><_>17 3 1 4 2.</_><_>18 7 1 4 2.</_></rects></_>
<_><rects><_>15 6 3 4 -1.</_><_>16 6 1 4 3.</_></rects></_>
<_><rects><_>15 6 3 4 -1.</_><_>16 6 1 4 3.</_></rects></_>
<_><rects><_>3 10 6 6 -1.</_><_>3 12 6 2 3.</_></rects></_>
<_><rects><_>1 11 22 3 -1.</_><_>12 11 11 3 2.</_></rects></_>
<_><rects><_>17 5 6 12 -1.</_><_>17 9 6 4 3.</_></rects></_>
<_><rects><_>15 16 8 1 -1.</_><_>19 16 4 1 2.</_></rects></_>
<_><rects><_>6 18 9 3 -1.</_><_>6 19 9 1 3.</_></rects></_>
<_><rects><_>12 18 6 2 -1.</_><_>15 18 3 2 2.</_></rects></_>
<_><rects><_>16 15 3 6 -1.</_><_>16 18 3 3 2.</_></rects></_>
<_><rects><_>16 7 4 2 -1.</_><_>16 8 4 1 2.</_></rects></_>
<_><rects><_>1 9 4 2 -1.</_><_>1 9 2 1 2.</_><_>3 10 2 1 2.</_></rects></_>
<_><rects><_>3 8 3 16 -1.</_><_>3 16 3 8 2.</_></rects></_>
<_><rects><_>2 0 9 2 -1.</_><_>5 0 3 2 3.</_></rects></_>
<_><rects><_>3 0 6 3 -1.</_><_>5 0 2 3 3.</_></rects></_>
<_><rects><_>11 14 3 3 -1.</_><_>12 14 1 3 3.</_></rects></_>
<_><rects><_>11 14 3 3 -1.</_><_>12 14 1 3 3.</_></rects></_>
<_><rects><_>12 15 2 4 -1.</_><_>12 15 1 2 2.</_><_>13 17 1 2 2.</_></rects></_>
<_><rects><_>2 17 6 3 -1.</_><_>2 18 6 1 3.</_></rects></_>
<_><rects><_>9 5 3 18 -1.</_><_>9 11 3 6 3.</_></rects></_>
<_><rects><_>6 2 7 4 -1.</_><_>6 4 7 2 2.</_></rects></_>
<_><rects><_>9 2 4 4 -1.</_><_>9 4 4 2 2.</_></rects></_>
<_><rects><_>8 5 2 8 -1.</_><_>9 5 1 8 2.</_></rects></_>
<_><rects><_>10 6 2 5 -1.</_><_>11 6 1 5 2.</_></rects></_>
<_><rects><_>3 3 5 3 -1.</_><_>3 4 5 1 3.</_></rects></_>
<_><rects><_>14 0 3 22 -1.</_><_>15 0 1 22 3.</_></rects></_>
<_><rects><_>14 4 3 10 -1.</_><_>15 4 1 10 3.</_></rects></_>
<_><rects><_>14 4 3 10 -1.</_><_>15 4 1 10 3.</_></rects></_>
<_><rects><_>10 6 13 3 -1.</_><_>10 7 13 1 3.</_></rects></_>
<_><rects><_>7 5 3 4 -1.</_><_>8 5 1 4 3.</_></rects></_>
<_><rects><_>9 16 3 3 -1.</_><_>9 17 3 1 3.</_></rects></_>
<_><rects><_>14 16 3 3 -1.</_><_>15 16 1 3 3.</_></rects></_>
<_><rects><_>12 17 6 4 -1.</_><_>12 17 3 2 2.</_><_>15 19 3 2 2.</_></rects></_>
<_><rects><_>9 3 3 10 -1.</_><_>9 8 3 5 2.</_></rects></_>
<_><rects><_>3 14 6 3 -1.</_><_>6 14 3 3 2.</_></rects></_>
<_><rects><_>19 0 4 8 -1.</_><_>19 4 4 4 2.</_></rects></_>
<_><rects><_>14 3 4 21 -1.</_><_>14 10 4 7 3.</_></rects></_>
<_><rects><_>1 1 4 12 -1.</_><_>3 1 2 12 2.</_></rects></_>
<_><rects><_>9 11 6 2 -1.</_><_>11 11 2 2 3.</_></rects></_>
<_><rects><_>8 17 10 6 -1.</_><_>8 19 10 2 3.</_></rects></_>
<_><rects><_>20 8 2 8 -1.</_><_>21 8 1 8 2.</_></rects></_>
<_><rects><_>3 13 6 6 -1.</_><_>3 13 3 3 2.</_><_>6 16 3 3 2.</_></rects></_>
<_><rects><_>0 0 6 4 -1.</_><_>0 2 6 2 2.</_></rects></_>
<_><rects><_>17 6 3 5 -1.</_><_>18 6 1 5 3.</_></rects></_>
<_><rects><_>22 0 2 13 -1.</_><_>23 0 1 13 2.</_></rects></_>
<_><rects><_>7 4 4 4 -1.</_><_>7 4 2 2 2.</_><_>9 6 2 2 2.</_></rects></_>
<_><rects><_>15 14 2 4 -1.</_><_>15 14 1 2 2.</_><_>16 16 1 2 2.</_></rects></_>
<_><rects><_>11 0 8 14 -1.</_><_>11 7 8 7 2.</_></rects></_>
<_><rects><_>8 9 8 6 -1.</_><_>8 12 8 3 2.</_></rects></_>
<_><rects><_>5 2 10 7 -1.</_><_>10 2 5 7 2.</_></rects></_>
<_><rects><_>7 2 12 17 -1.</_><_>13 2 6 17 2.</_></rects></_>
<_><rects><_>12 8 3 5 -1.</_><_>13 8 1 5 3.</_></rects></_>
<_><rects><_>2 11 6 12 -1.</_><_>5 11 3 12 2.</_></rects></_>
<_><rects><_>17 9 3 4 -1.</_><_>18 9 1 4 3.</_></rects></_>
<_><rects><_>0 0 7 6 -1.</_><_>0 2 7 2 3.</_></rects></_>
<_><rects><_>11 13 3 8 -1.</_><_>12 13 1 8 3.</_></rects></_>
<_><rects><_>7 0 12 8 -1.</_><_>11 0 4 8 3.</_></rects></_>
<_><rects><_>20 4 4 6 -1.</_><_>20 6 4 2 3.</_></rects></_>
<_><rects><_>2 10 18 6 -1.</_><_>2 12 18 2 3.</_></rects></_>
<_><rects><_>11 12 7 6 -1.</_><_>11 15 7 3 2.</_></rects></_>
<_><rects><_>11 3 2 6 -1.</_><_>11 5 2 2 3.</_></rects></_>
<_><rects><_>18 1 6 10 -1.</_><_>18 6 6 5 2.</_></rects></_>
<_><rects><_>19 11 3 3 -1.</_><_>20 11 1 3 3.</_></rects></_>
<_><rects><_>5 2 9 10 -1.</_><_>5 7 9 5 2.</_></rects></_>
<_><rects><_>8 0 8 3 -1.</_><_>12 0 4 3 2.</_></rects></_>
<_><rects><_>11 8 5 2 -1.</_><_>11 9 5 1 2.</_></rects></_>
<_><rects><_>8 6 15 6 -1.</_><_>8 9 15 3 2.</_></rects></_>
<_><rects><_>1 4 8 3 -1.</_><_>1 5 8 1 3.</_></rects></_>
<_><rects><_>17 0 3 3 -1.</_><_>18 0 1 3 3.</_></rects></_>
<_><rects><_>17 0 3 3 -1.</_><_>18 0 1 3 3.</_></rects></_>
<_><rects><_>18 3 3 6 -1.</_><_>19 3 1 6 3.</_></rects></_>
<_><rects><_>16 2 3 9 -1.</_><_>17 2 1 9 3.</_></rects></_>
<_><rects><_>13 8 7 6 -1.</_><_>13 10 7 2 3.</_></rects></_>
<_><rects><_>14 5 5 6 -1.</_><_>14 7 5 2 3.</_></rects></_>
<_><rects><_>2 10 15 4 -1.</_><_>2 12 15 2 2.</_></rects></_>
<_><rects><_>4 8 5 6 -1.</_><_>4 10 5 2 3.</_></rects></_>
<_><rects><_>0 3 13 21 -1.</_><_>0 10 13 7 3.</_></rects></_>
<_><rects><_>4 10 4 4 -1.</_><_>4 12 4 2 2.</_></rects></_>
<_><rects><_>3 16 12 2 -1.</_><_>9 16 6 2 2.</_></rects></_>
<_><rects><_>0 10 18 5 -1.</_><_>9 10 9 5 2.</_></rects></_>
<_><rects><_>14 1 8 17 -1.</_><_>18 1 4 17 2.</_></rects></_>
<_><rects><_>16 16 2 4 -1.</_><_>16 18 2 2 2.</_></rects></_>
<_><rects><_>13 17 6 2 -1.</_><_>13 17 3 1 2.</_><_>16 18 3 1 2.</_></rects></_>
<_><rects><_>3 17 19 3 -1.</_><_>3 18 19 1 3.</_></rects></_>
<_><rects><_>10 17 4 3 -1.</_><_>10 18 4 1 3.</_></rects></_>
<_><rects><_>10 17 4 3 -1.</_><_>10 18 4 1 3.</_></rects></_>
<_><rects><_>11 11 2 9 -1.</_><_>11 14 2 3 3.</_></rects></_>
<_><rects><_>7 16 9 6 -1.</_><_>7 19 9 3 2.</_></rects></_>
<_><rects><_>15 1 8 16 -1.</_><_>19 1 4 16 2.</_></rects></_>
<_><rects><_>3 8 16 12 -1.</_><_>3 8 8 6 2.</_><_>11 14 8 6 2.</_></rects></_>
<_><rects><_>0 4 2 6 -1.</_><_>1 4 1 6 2.</_></rects></_>
<_><rects><_>4 2 10 3 -1.</_><_>4 3 10 1 3.</_></rects></_>
<_><rects><_>3 8 4 3 -1.</_><_>3 9 4 1 3.</_></rects></_>
<_><rects><_>12 4 3 8 -1.</_><_>13 4 1 8 3.</_></rects></_>
<_><rects><_>12 4 3 8 -1.</_><_>13 4 1 8 3.</_></rects></_>
<_><rects><_>14 16 10 3 -1.</_><_>14 17 10 1 3.</_></rects></_>
<_><rects><_>2 2 15 4 -1.</_><_>7 2 5 4 3.</_></rects></_>
<_><rects><_>5 4 4 3 -1.</_><_>7 4 2 3 2.</_></rects></_>
<_><rects><_>3 5 6 8 -1.</_><_>5 5 2 8 3.</_></rects></_>
<_><rects><_>5 13 8 1 -1.</_><_>9 13 4 1 2.</_></rects></_>
<_><rects><_>1 12 6 2 -1.</_><_>3 12 2 2 3.</_></rects></_>
<_><rects><_>5 4 3 12 -1.</_><_>5 10 3 6 2.</_></rects></_>
<_><rects><_>2 7 19 9 -1.</_><_>2 10 19 3 3.</_></rects></_>
<_><rects><_>3 8 8 10 -1.</_><_>3 13 8 5 2.</_></rects></_>
<_><rects><_>9 3 10 3 -1.</_><_>9 4 10 1 3.</_></rects></_>
<_><rects><_>0 5 5 3 -1.</_><_>0 6 5 1 3.</_></rects></_>
<_><rects><_>6 8 4 3 -1.</_><_>6 9 4 1 3.</_></rects></_>
<_><rects><_>6 8 4 3 -1.</_><_>6 9 4 1 3.</_></rects></_>
<_><rects><_>16 8 8 2 -1.</_><_>16 9 8 1 2.</_></rects></_>
<_><rects><_>6 21 8 3 -1.</_><_>6 22 8 1 3.</_></rects></_>
<_><rects><_>8 19 6 3 -1.</_><_>8 20 6 1 3.</_></rects></_>
<_><rects><_>8 19 6 3 -1.</_><_>8 20 6 1 3.</_></rects></_>
<_><rects><_>0 19 24 3 -1.</_><_>0 20 24 1 3.</_></rects></_>
<_><rects><_>7 0 7 4 -1.</_><_>7 2 7 2 2.</_></rects></_>
<_><rects><_>8 0 7 6 -1.</_><_>8 3 7 3 2.</_></rects></_>
<_><rects><_>12 1 10 3 -1.</_><_>12 2 10 1 3.</_></rects></_>
<_><rects><_>18 5 3 15 -1.</_><_>19 5 1 15 3.</_></rects></_>
<_><rects><_>10 12 3 6 -1.</_><_>11 12 1 6 3.</_></rects></_>
<_><rects><_>1 13 6 8 -1.</_><_>1 13 3 4 2.</_><_>4 17 3 4 2.</_></rects></_>
<_><rects><_>15 15 8 4 -1.</_><_>19 15 4 4 2.</_></rects></_>
<_><rects><_>8 14 4 3 -1.</_><_>8 15 4 1 3.</_></rects></_>
<_><rects><_>10 17 3 3 -1.</_><_>11 17 1 3 3.</_></rects></_>
<_><rects><_>8 14 4 3 -1.</_><_>8 15 4 1 3.</_></rects></_>
<_><rects><_>11 12 1 8 -1.</_><_>11 16 1 4 2.</_></rects></_>
<_><rects><_>11 14 5 2 -1.</_><_>11 15 5 1 2.</_></rects></_>
<_><rects><_>10 13 7 3 -1.</_><_>10 14 7 1 3.</_></rects></_>
<_><rects><_>13 2 6 8 -1.</_><_>16 2 3 8 2.</_></rects></_>
<_><rects><_>13 10 6 6 -1.</_><_>13 12 6 2 3.</_></rects></_>
<_><rects><_>10 12 6 12 -1.</_><_>10 16 6 4 3.</_></rects></_>
<_><rects><_>11 1 3 18 -1.</_><_>11 7 3 6 3.</_></rects></_>
<_><rects><_>9 7 2 4 -1.</_><_>10 7 1 4 2.</_></rects></_>
<_><rects><_>4 3 2 6 -1.</_><_>4 6 2 3 2.</_></rects></_>
<_><rects><_>10 4 6 6 -1.</_><_>12 4 2 6 3.</_></rects></_>
<_><rects><_>13 14 8 2 -1.</_><_>13 15 8 1 2.</_></rects></_>
<_><rects><_>8 0 3 17 -1.</_><_>9 0 1 17 3.</_></rects></_>
<_><rects><_>2 10 3 3 -1.</_><_>2 11 3 1 3.</_></rects></_>
<_><rects><_>2 8 5 3 -1.</_><_>2 9 5 1 3.</_></rects></_>
<_><rects><_>0 8 24 7 -1.</_><_>12 8 12 7 2.</_></rects></_>
<_><rects><_>7 1 10 15 -1.</_><_>12 1 5 15 2.</_></rects></_>
<_><rects><_>2 1 4 15 -1.</_><_>4 1 2 15 2.</_></rects></_>
<_><rects><_>16 1 8 22 -1.</_><_>20 1 4 22 2.</_></rects></_>
<_><rects><_>10 7 9 1 -1.</_><_>13 7 3 1 3.</_></rects></_>
<_><rects><_>9 4 7 4 -1.</_><_>9 6 7 2 2.</_></rects></_>
<_><rects><_>8 14 4 3 -1.</_><_>8 15 4 1 3.</_></rects></_>
<_><rects><_>9 15 12 3 -1.</_><_>15 15 6 3 2.</_></rects></_>
<_><rects><_>15 15 2 8 -1.</_><_>16 15 1 8 2.</_></rects></_>
<_><rects><_>5 7 2 9 -1.</_><_>5 10 2 3 3.</_></rects></_>
<_><rects><_>11 2 7 9 -1.</_><_>11 5 7 3 3.</_></rects></_>
<_><rects><_>12 2 3 18 -1.</_><_>12 8 3 6 3.</_></rects></_>
<_><rects><_>8 0 15 6 -1.</_><_>8 2 15 2 3.</_></rects></_>
<_><rects><_>11 11 7 6 -1.</_><_>11 13 7 2 3.</_></rects></_>
<_><rects><_>9 9 10 6 -1.</_><_>9 11 10 2 3.</_></rects></_>
<_><rects><_>15 8 9 16 -1.</_><_>15 16 9 8 2.</_></rects></_>
<_><rects><_>10 7 14 8 -1.</_><_>10 7 7 4 2.</_><_>17 11 7 4 2.</_></rects></_>
<_><rects><_>10 7 14 8 -1.</_><_>10 7 7 4 2.</_><_>17 11 7 4 2.</_></rects></_>
<_><rects><_>4 1 3 3 -1.</_><_>5 1 1 3 3.</_></rects></_>
<_><rects><_>7 12 2 7 -1.</_><_>8 12 1 7 2.</_></rects></_>
<_><rects><_>0 11 14 7 -1.</_><_>7 11 7 7 2.</_></rects></_>
<_><rects><_>7 13 3 3 -1.</_><_>7 14 3 1 3.</_></rects></_>
<_><rects><_>1 15 16 2 -1.</_><_>1 16 16 1 2.</_></rects></_>
<_><rects><_>6 12 8 1 -1.</_><_>10 12 4 1 2.</_></rects></_>
<_><rects><_>5 9 8 11 -1.</_><_>9 9 4 11 2.</_></rects></_>
<_><rects><_>5 13 2 4 -1.</_><_>5 13 1 2 2.</_><_>6 15 1 2 2.</_></rects></_>
<_><rects><_>7 9 3 7 -1.</_><_>8 9 1 7 3.</_></rects></_>
<_><rects><_>7 7 3 6 -1.</_><_>8 7 1 6 3.</_></rects></_>
<_><rects><_>3 10 3 4 -1.</_><_>4 10 1 4 3.</_></rects></_>
<_><rects><_>18 13 4 3 -1.</_><_>18 14 4 1 3.</_></rects></_>
<_><rects><_>3 8 3 6 -1.</_><_>4 8 1 6 3.</_></rects></_>
<_><rects><_>10 6 6 2 -1.</_><_>13 6 3 2 2.</_></rects></_>
<_><rects><_>11 7 4 6 -1.</_><_>11 7 2 3 2.</_><_>13 10 2 3 2.</_></rects></_>
<_><rects><_>9 0 7 18 -1.</_><_>9 6 7 6 3.</_></rects></_>
<_><rects><_>15 14 2 4 -1.</_><_>16 14 1 4 2.</_></rects></_>
<_><rects><_>14 14 6 3 -1.</_><_>16 14 2 3 3.</_></rects></_>
<_><rects><_>11 8 6 8 -1.</_><_>11 8 3 4 2.</_><_>14 12 3 4 2.</_></rects></_>
<_><rects><_>18 4 4 16 -1.</_><_>18 4 2 8 2.</_><_>20 12 2 8 2.</_></rects></_>
<_><rects><_>18 2 4 14 -1.</_><_>20 2 2 14 2.</_></rects></_>
<_><rects><_>1 0 2 21 -1.</_><_>2 0 1 21 2.</_></rects></_>
<_><rects><_>4 0 12 2 -1.</_><_>4 1 12 1 2.</_></rects></_>
<_><rects><_>6 5 16 13 -1.</_><_>14 5 8 13 2.</_></rects></_>
<_><rects><_>14 3 2 11 -1.</_><_>15 3 1 11 2.</_></rects></_>
<_><rects><_>14 0 3 20 -1.</_><_>15 0 1 20 3.</_></rects></_>
<_><rects><_>8 9 2 15 -1.</_><_>8 14 2 5 3.</_></rects></_>
<_><rects><_>5 7 4 2 -1.</_><_>5 8 4 1 2.</_></rects></_>
<_><rects><_>10 3 4 10 -1.</_><_>10 8 4 5 2.</_></rects></_>
<_><rects><_>1 10 6 6 -1.</_><_>3 10 2 6 3.</_></rects></_>
<_><rects><_>7 15 10 6 -1.</_><_>7 18 10 3 2.</_></rects></_>
<_><rects><_>11 10 2 8 -1.</_><_>11 14 2 4 2.</_></rects></_>
<_><rects><_>19 1 2 8 -1.</_><_>19 5 2 4 2.</_></rects></_>
<_><rects><_>6 1 13 16 -1.</_><_>6 9 13 8 2.</_></rects></_>
<_><rects><_>9 10 6 4 -1.</_><_>9 12 6 2 2.</_></rects></_>
<_><rects><_>20 2 4 15 -1.</_><_>22 2 2 15 2.</_></rects></_>
<_><rects><_>5 17 6 4 -1.</_><_>5 17 3 2 2.</_><_>8 19 3 2 2.</_></rects></_>
<_><rects><_>2 0 2 8 -1.</_><_>2 4 2 4 2.</_></rects></_>
<_><rects><_>19 10 2 8 -1.</_><_>20 10 1 8 2.</_></rects></_>
<_><rects><_>16 14 6 2 -1.</_><_>19 14 3 2 2.</_></rects></_>
<_><rects><_>6 1 12 6 -1.</_><_>10 1 4 6 3.</_></rects></_>
<_><rects><_>15 14 2 5 -1.</_><_>16 14 1 5 2.</_></rects></_>
<_><rects><_>11 12 12 6 -1.</_><_>17 12 6 6 2.</_></rects></_>
<_><rects><_>4 4 3 13 -1.</_><_>5 4 1 13 3.</_></rects></_>
<_><rects><_>0 4 2 19 -1.</_><_>1 4 1 19 2.</_></rects></_>
<_><rects><_>11 12 3 7 -1.</_><_>12 12 1 7 3.</_></rects></_>
<_><rects><_>18 0 6 2 -1.</_><_>18 1 6 1 2.</_></rects></_>
<_><rects><_>6 20 8 2 -1.</_><_>6 21 8 1 2.</_></rects></_>
<_><rects><_>9 19 11 3 -1.</_><_>9 20 11 1 3.</_></rects></_>
<_><rects><_>1 3 4 3 -1.</_><_>1 4 4 1 3.</_></rects></_>
<_><rects><_>7 1 7 6 -1.</_><_>7 4 7 3 2.</_></rects></_>
<_><rects><_>5 2 12 6 -1.</_><_>5 4 12 2 3.</_></rects></_>
<_><rects><_>12 15 2 6 -1.</_><_>12 17 2 2 3.</_></rects></_>
<_><rects><_>9 16 5 3 -1.</_><_>9 17 5 1 3.</_></rects></_>
<_><rects><_>9 16 5 3 -1.</_><_>9 17 5 1 3.</_></rects></_>
<_><rects><_>12 13 1 8 -1.</_><_>12 17 1 4 2.</_></rects></_>
<_><rects><_>13 13 1 8 -1.</_><_>13 17 1 4 2.</_></rects></_>
<_><rects><_>1 3 4 3 -1.</_><_>1 4 4 1 3.</_></rects></_>
<_><rects><_>9 8 6 5 -1.</_><_>11 8 2 5 3.</_></rects></_>
<_><rects><_>14 10 4 3 -1.</_><_>14 11 4 1 3.</_></rects></_>
<_><rects><_>17 3 6 3 -1.</_><_>17 4 6 1 3.</_></rects></_>
<_><rects><_>21 2 2 12 -1.</_><_>21 8 2 6 2.</_></rects></_>
<_><rects><_>9 7 6 3 -1.</_><_>9 8 6 1 3.</_></rects></_>
<_><rects><_>11 13 2 6 -1.</_><_>11 13 1 3 2.</_><_>12 16 1 3 2.</_></rects></_>
<_><rects><_>7 0 8 9 -1.</_><_>11 0 4 9 2.</_></rects></_>
<_><rects><_>7 5 12 5 -1.</_><_>13 5 6 5 2.</_></rects></_>
<_><rects><_>14 6 6 4 -1.</_><_>17 6 3 4 2.</_></rects></_>
<_><rects><_>15 1 1 18 -1.</_><_>15 7 1 6 3.</_></rects></_>
<_><rects><_>7 12 8 5 -1.</_><_>11 12 4 5 2.</_></rects></_>
<_><rects><_>4 15 6 2 -1.</_><_>6 15 2 2 3.</_></rects></_>
<_><rects><_>1 16 19 3 -1.</_><_>1 17 19 1 3.</_></rects></_>
<_><rects><_>8 2 3 6 -1.</_><_>9 2 1 6 3.</_></rects></_>
<_><rects><_>8 2 3 6 -1.</_><_>9 2 1 6 3.</_></rects></_>
<_><rects><_>7 9 4 6 -1.</_><_>7 11 4 2 3.</_></rects></_>
<_><rects><_>4 4 7 10 -1.</_><_>4 9 7 5 2.</_></rects></_>
<_><rects><_>2 4 2 20 -1.</_><_>3 4 1 20 2.</_></rects></_>
<_><rects><_>9 16 13 2 -1.</_><_>9 17 13 1 2.</_></rects></_>
<_><rects><_>14 10 1 12 -1.</_><_>14 16 1 6 2.</_></rects></_>
<_><rects><_>7 8 6 6 -1.</_><_>9 8 2 6 3.</_></rects></_>
<_><rects><_>3 22 18 2 -1.</_><_>9 22 6 2 3.</_></rects></_>
<_><rects><_>1 6 12 4 -1.</_><_>1 8 12 2 2.</_></rects></_>
<_><rects><_>11 6 10 6 -1.</_><_>11 8 10 2 3.</_></rects></_>
<_><rects><_>12 9 9 2 -1.</_><_>12 10 9 1 2.</_></rects></_>
<_><rects><_>18 7 3 6 -1.</_><_>18 9 3 2 3.</_></rects></_>
<_><rects><_>17 16 2 6 -1.</_><_>17 19 2 3 2.</_></rects></_>
<_><rects><_>8 6 8 12 -1.</_><_>8 10 8 4 3.</_></rects></_>
<_><rects><_>8 12 3 5 -1.</_><_>9 12 1 5 3.</_></rects></_>
<_><rects><_>4 3 15 12 -1.</_><_>9 3 5 12 3.</_></rects></_>
<_><rects><_>2 8 12 1 -1.</_><_>8 8 6 1 2.</_></rects></_>
<_><rects><_>14 12 4 10 -1.</_><_>14 12 2 5 2.</_><_>16 17 2 5 2.</_></rects></_>
<_><rects><_>12 13 3 3 -1.</_><_>13 13 1 3 3.</_></rects></_>
<_><rects><_>9 4 3 11 -1.</_><_>10 4 1 11 3.</_></rects></_>
<_><rects><_>0 10 3 3 -1.</_><_>0 11 3 1 3.</_></rects></_>
<_><rects><_>0 10 3 3 -1.</_><_>0 11 3 1 3.</_></rects></_>
<_><rects><_>15 16 6 2 -1.</_><_>18 16 3 2 2.</_></rects></_>
<_><rects><_>17 13 2 8 -1.</_><_>18 13 1 8 2.</_></rects></_>
<_><rects><_>10 0 8 3 -1.</_><_>14 0 4 3 2.</_></rects></_>
<_><rects><_>7 3 2 4 -1.</_><_>7 5 2 2 2.</_></rects></_>
<_><rects><_>4 2 18 8 -1.</_><_>4 6 18 4 2.</_></rects></_>
<_><rects><_>7 6 10 3 -1.</_><_>7 7 10 1 3.</_></rects></_>
<_><rects><_>8 8 8 3 -1.</_><_>8 9 8 1 3.</_></rects></_>
<_><rects><_>0 10 23 6 -1.</_><_>0 12 23 2 3.</_></rects></_>
<_><rects><_>3 3 11 3 -1.</_><_>3 4 11 1 3.</_></rects></_>
<_><rects><_>13 12 6 3 -1.</_><_>13 13 6 1 3.</_></rects></_>
<_><rects><_>2 7 4 14 -1.</_><_>2 7 2 7 2.</_><_>4 14 2 7 2.</_></rects></_>
<_><rects><_>5 5 3 4 -1.</_><_>6 5 1 4 3.</_></rects></_>
<_><rects><_>5 5 3 4 -1.</_><_>6 5 1 4 3.</_></rects></_>
<_><rects><_>21 10 3 3 -1.</_><_>22 10 1 3 3.</_></rects></_>
<_><rects><_>11 8 6 9 -1.</_><_>13 8 2 9 3.</_></rects></_>
<_><rects><_>13 5 3 7 -1.</_><_>14 5 1 7 3.</_></rects></_>
<_><rects><_>14 3 5 21 -1.</_><_>14 10 5 7 3.</_></rects></_>
<_><rects><_>14 3 5 9 -1.</_><_>14 6 5 3 3.</_></rects></_>
<_><rects><_>1 4 4 14 -1.</_><_>1 4 2 7 2.</_><_>3 11 2 7 2.</_></rects></_>
<_><rects><_>8 0 10 6 -1.</_><_>8 2 10 2 3.</_></rects></_>
<_><rects><_>0 0 9 3 -1.</_><_>0 1 9 1 3.</_></rects></_>
<_><rects><_>20 2 3 6 -1.</_><_>20 4 3 2 3.</_></rects></_>
<_><rects><_>4 13 14 10 -1.</_><_>4 18 14 5 2.</_></rects></_>
<_><rects><_>9 10 3 12 -1.</_><_>9 16 3 6 2.</_></rects></_>
<_><rects><_>11 12 4 12 -1.</_><_>11 16 4 4 3.</_></rects></_>
<_><rects><_>18 5 5 3 -1.</_><_>18 6 5 1 3.</_></rects></_>
<_><rects><_>0 2 7 8 -1.</_><_>0 6 7 4 2.</_></rects></_>
<_><rects><_>5 2 5 3 -1.</_><_>5 3 5 1 3.</_></rects></_>
<_><rects><_>9 8 3 4 -1.</_><_>10 8 1 4 3.</_></rects></_>
<_><rects><_>0 0 9 3 -1.</_><_>0 1 9 1 3.</_></rects></_>
<_><rects><_>3 3 4 4 -1.</_><_>3 3 2 2 2.</_><_>5 5 2 2 2.</_></rects></_>
<_><rects><_>7 12 3 8 -1.</_><_>8 12 1 8 3.</_></rects></_>
<_><rects><_>7 11 4 6 -1.</_><_>7 11 2 3 2.</_><_>9 14 2 3 2.</_></rects></_>
<_><rects><_>0 0 2 4 -1.</_><_>0 2 2 2 2.</_></rects></_>
<_><rects><_>1 6 6 3 -1.</_><_>1 7 6 1 3.</_></rects></_>
<_><rects><_>5 5 8 2 -1.</_><_>5 6 8 1 2.</_></rects></_>
<_><rects><_>4 10 8 2 -1.</_><_>4 11 8 1 2.</_></rects></_>
<_><rects><_>0 5 13 18 -1.</_><_>0 11 13 6 3.</_></rects></_>
<_><rects><_>1 11 9 6 -1.</_><_>1 13 9 2 3.</_></rects></_>
<_><rects><_>4 13 8 4 -1.</_><_>4 15 8 2 2.</_></rects></_>
<_><rects><_>5 8 7 3 -1.</_><_>5 9 7 1 3.</_></rects></_>
<_><rects><_>0 10 24 6 -1.</_><_>12 10 12 6 2.</_></rects></_>
<_><rects><_>4 12 10 2 -1.</_><_>9 12 5 2 2.</_></rects></_>
<_><rects><_>1 2 14 17 -1.</_><_>8 2 7 17 2.</_></rects></_>
<_><rects><_>3 14 4 6 -1.</_><_>3 14 2 3 2.</_><_>5 17 2 3 2.</_></rects></_>
<_><rects><_>3 14 4 6 -1.</_><_>3 14 2 3 2.</_><_>5 17 2 3 2.</_></rects></_>
<_><rects><_>0 9 11 6 -1.</_><_>0 11 11 2 3.</_></rects></_>
<_><rects><_>0 8 12 7 -1.</_><_>6 8 6 7 2.</_></rects></_>
<_><rects><_>5 10 3 6 -1.</_><_>5 13 3 3 2.</_></rects></_>
<_><rects><_>1 10 14 4 -1.</_><_>1 12 14 2 2.</_></rects></_>
<_><rects><_>7 2 8 3 -1.</_><_>7 3 8 1 3.</_></rects></_>
<_><rects><_>11 2 6 3 -1.</_><_>11 3 6 1 3.</_></rects></_>
<_><rects><_>8 8 4 8 -1.</_><_>8 8 2 4 2.</_><_>10 12 2 4 2.</_></rects></_>
<_><rects><_>9 13 3 3 -1.</_><_>10 13 1 3 3.</_></rects></_>
<_><rects><_>19 5 3 5 -1.</_><_>20 5 1 5 3.</_></rects></_>
<_><rects><_>17 3 3 5 -1.</_><_>18 3 1 5 3.</_></rects></_>
<_><rects><_>14 0 8 6 -1.</_><_>14 0 4 3 2.</_><_>18 3 4 3 2.</_></rects></_>
<_><rects><_>8 0 7 4 -1.</_><_>8 2 7 2 2.</_></rects></_>
<_><rects><_>8 5 13 3 -1.</_><_>8 6 13 1 3.</_></rects></_>
<_><rects><_>9 0 4 3 -1.</_><_>11 0 2 3 2.</_></rects></_>
<_><rects><_>12 0 9 16 -1.</_><_>12 8 9 8 2.</_></rects></_>
<_><rects><_>4 6 10 9 -1.</_><_>4 9 10 3 3.</_></rects></_>
<_><rects><_>9 20 15 1 -1.</_><_>14 20 5 1 3.</_></rects></_>
<_><rects><_>4 6 16 18 -1.</_><_>4 6 8 9 2.</_><_>12 15 8 9 2.</_></rects></_>
<_><rects><_>5 6 10 4 -1.</_><_>10 6 5 4 2.</_></rects></_>
<_><rects><_>3 6 18 18 -1.</_><_>12 6 9 18 2.</_></rects></_>
<_><rects><_>1 11 6 7 -1.</_><_>4 11 3 7 2.</_></rects></_>
<_><rects><_>1 5 6 12 -1.</_><_>4 5 3 12 2.</_></rects></_>
<_><rects><_>11 12 3 7 -1.</_><_>12 12 1 7 3.</_></rects></_>
<_><rects><_>13 19 5 2 -1.</_><_>13 20 5 1 2.</_></rects></_>
<_><rects><_>14 14 6 6 -1.</_><_>14 14 3 3 2.</_><_>17 17 3 3 2.</_></rects></_>
<_><rects><_>9 11 12 6 -1.</_><_>13 11 4 6 3.</_></rects></_>
<_><rects><_>14 19 6 3 -1.</_><_>17 19 3 3 2.</_></rects></_>
<_><rects><_>8 0 4 20 -1.</_><_>8 10 4 10 2.</_></rects></_>
<_><rects><_>13 12 6 3 -1.</_><_>13 13 6 1 3.</_></rects></_>
<_><rects><_>6 10 12 3 -1.</_><_>6 11 12 1 3.</_></rects></_>
<_><rects><_>2 11 6 3 -1.</_><_>2 12 6 1 3.</_></rects></_>
<_><rects><_>12 3 3 10 -1.</_><_>13 3 1 10 3.</_></rects></_>
<_><rects><_>12 3 3 10 -1.</_><_>13 3 1 10 3.</_></rects></_>
<_><rects><_>5 9 16 9 -1.</_><_>13 9 8 9 2.</_></rects></_>
<_><rects><_>9 9 10 6 -1.</_><_>14 9 5 6 2.</_></rects></_>
<_><rects><_>9 5 5 4 -1.</_><_>9 7 5 2 2.</_></rects></_>
<_><rects><_>4 3 4 6 -1.</_><_>4 5 4 2 3.</_></rects></_>
<_><rects><_>8 13 10 1 -1.</_><_>13 13 5 1 2.</_></rects></_>
<_><rects><_>12 0 1 21 -1.</_><_>12 7 1 7 3.</_></rects></_>
<_><rects><_>11 12 9 5 -1.</_><_>14 12 3 5 3.</_></rects></_>
<_><rects><_>0 4 9 15 -1.</_><_>3 4 3 15 3.</_></rects></_>
<_><rects><_>9 20 4 2 -1.</_><_>9 21 4 1 2.</_></rects></_>
<_><rects><_>17 0 6 6 -1.</_><_>17 3 6 3 2.</_></rects></_>
<_><rects><_>7 15 2 4 -1.</_><_>8 15 1 4 2.</_></rects></_>
<_><rects><_>18 1 6 18 -1.</_><_>21 1 3 18 2.</_></rects></_>
<_><rects><_>3 12 4 5 -1.</_><_>5 12 2 5 2.</_></rects></_>
<_><rects><_>4 16 6 7 -1.</_><_>7 16 3 7 2.</_></rects></_>
<_><rects><_>15 7 6 9 -1.</_><_>17 7 2 9 3.</_></rects></_>
<_><rects><_>1 7 23 8 -1.</_><_>1 11 23 4 2.</_></rects></_>
<_><rects><_>10 17 6 3 -1.</_><_>10 18 6 1 3.</_></rects></_>
<_><rects><_>6 5 10 4 -1.</_><_>6 7 10 2 2.</_></rects></_>
<_><rects><_>7 18 4 2 -1.</_><_>7 18 2 1 2.</_><_>9 19 2 1 2.</_></rects></_>
<_><rects><_>9 0 6 12 -1.</_><_>11 0 2 12 3.</_></rects></_>
<_><rects><_>10 1 2 9 -1.</_><_>11 1 1 9 2.</_></rects></_>
<_><rects><_>1 1 2 10 -1.</_><_>1 6 2 5 2.</_></rects></_>
<_><rects><_>13 17 4 2 -1.</_><_>13 18 4 1 2.</_></rects></_>
<_><rects><_>5 0 9 4 -1.</_><_>8 0 3 4 3.</_></rects></_>
<_><rects><_>2 0 6 2 -1.</_><_>2 1 6 1 2.</_></rects></_>
<_><rects><_>10 8 6 6 -1.</_><_>10 8 3 3 2.</_><_>13 11 3 3 2.</_></rects></_>
<_><rects><_>4 6 15 14 -1.</_><_>9 6 5 14 3.</_></rects></_>
<_><rects><_>7 18 4 2 -1.</_><_>7 18 2 1 2.</_><_>9 19 2 1 2.</_></rects></_>
<_><rects><_>5 1 3 3 -1.</_><_>5 2 3 1 3.</_></rects></_>
<_><rects><_>23 0 1 12 -1.</_><_>23 6 1 6 2.</_></rects></_>
<_><rects><_>3 6 20 12 -1.</_><_>3 6 10 6 2.</_><_>13 12 10 6 2.</_></rects></_>
<_><rects><_>2 6 20 12 -1.</_><_>2 6 10 6 2.</_><_>12 12 10 6 2.</_></rects></_>
<_><rects><_>13 17 4 2 -1.</_><_>13 17 2 1 2.</_><_>15 18 2 1 2.</_></rects></_>
<_><rects><_>6 1 14 6 -1.</_><_>6 3 14 2 3.</_></rects></_>
<_><rects><_>3 10 2 5 -1.</_><_>4 10 1 5 2.</_></rects></_>
<_><rects><_>0 2 2 12 -1.</_><_>1 2 1 12 2.</_></rects></_>
<_><rects><_>7 8 4 12 -1.</_><_>7 14 4 6 2.</_></rects></_>
<_><rects><_>13 17 4 2 -1.</_><_>13 17 2 1 2.</_><_>15 18 2 1 2.</_></rects></_>
<_><rects><_>18 14 5 10 -1.</_><_>18 19 5 5 2.</_></rects></_>
<_><rects><_>10 19 4 3 -1.</_><_>10 20 4 1 3.</_></rects></_>
<_><rects><_>10 18 4 6 -1.</_><_>10 20 4 2 3.</_></rects></_>
<_><rects><_>10 8 14 2 -1.</_><_>10 9 14 1 2.</_></rects></_>
<_><rects><_>7 11 9 6 -1.</_><_>7 13 9 2 3.</_></rects></_>
<_><rects><_>8 0 9 18 -1.</_><_>8 6 9 6 3.</_></rects></_>
<_><rects><_>6 0 12 6 -1.</_><_>10 0 4 6 3.</_></rects></_>
<_><rects><_>9 3 3 4 -1.</_><_>10 3 1 4 3.</_></rects></_>
<_><rects><_>6 9 4 6 -1.</_><_>6 11 4 2 3.</_></rects></_>
<_><rects><_>9 4 7 15 -1.</_><_>9 9 7 5 3.</_></rects></_>
<_><rects><_>22 4 2 7 -1.</_><_>23 4 1 7 2.</_></rects></_>
<_><rects><_>19 5 2 10 -1.</_><_>20 5 1 10 2.</_></rects></_>
<_><rects><_>18 10 3 4 -1.</_><_>19 10 1 4 3.</_></rects></_>
<_><rects><_>5 9 7 3 -1.</_><_>5 10 7 1 3.</_></rects></_>
<_><rects><_>1 5 3 3 -1.</_><_>1 6 3 1 3.</_></rects></_>
<_><rects><_>5 14 3 4 -1.</_><_>5 16 3 2 2.</_></rects></_>
<_><rects><_>7 0 6 14 -1.</_><_>9 0 2 14 3.</_></rects></_>
<_><rects><_>10 8 6 5 -1.</_><_>12 8 2 5 3.</_></rects></_>
<_><rects><_>13 4 6 8 -1.</_><_>15 4 2 8 3.</_></rects></_>
<_><rects><_>18 10 3 4 -1.</_><_>19 10 1 4 3.</_></rects></_>
<_><rects><_>1 12 7 3 -1.</_><_>1 13 7 1 3.</_></rects></_>
<_><rects><_>14 11 3 3 -1.</_><_>14 12 3 1 3.</_></rects></_>
<_><rects><_>11 6 7 2 -1.</_><_>11 7 7 1 2.</_></rects></_>
<_><rects><_>14 11 3 3 -1.</_><_>14 12 3 1 3.</_></rects></_>
<_><rects><_>8 8 9 6 -1.</_><_>8 11 9 3 2.</_></rects></_>
<_><rects><_>7 2 13 16 -1.</_><_>7 10 13 8 2.</_></rects></_>
<_><rects><_>12 17 4 2 -1.</_><_>14 17 2 2 2.</_></rects></_>
<_><rects><_>3 18 18 1 -1.</_><_>9 18 6 1 3.</_></rects></_>
<_><rects><_>13 2 3 11 -1.</_><_>14 2 1 11 3.</_></rects></_>
<_><rects><_>7 0 12 10 -1.</_><_>11 0 4 10 3.</_></rects></_>
<_><rects><_>13 17 11 3 -1.</_><_>13 18 11 1 3.</_></rects></_>
<_><rects><_>5 9 15 5 -1.</_><_>10 9 5 5 3.</_></rects></_>
<_><rects><_>13 14 6 4 -1.</_><_>13 14 3 2 2.</_><_>16 16 3 2 2.</_></rects></_>
<_><rects><_>12 6 9 14 -1.</_><_>12 13 9 7 2.</_></rects></_>
<_><rects><_>7 0 8 6 -1.</_><_>7 3 8 3 2.</_></rects></_>
<_><rects><_>16 5 6 11 -1.</_><_>18 5 2 11 3.</_></rects></_>
<_><rects><_>3 13 3 11 -1.</_><_>4 13 1 11 3.</_></rects></_>
<_><rects><_>2 4 2 4 -1.</_><_>3 4 1 4 2.</_></rects></_>
<_><rects><_>3 3 12 6 -1.</_><_>7 3 4 6 3.</_></rects></_>
<_><rects><_>9 8 6 8 -1.</_><_>9 8 3 4 2.</_><_>12 12 3 4 2.</_></rects></_>
<_><rects><_>8 9 8 6 -1.</_><_>8 9 4 3 2.</_><_>12 12 4 3 2.</_></rects></_>
<_><rects><_>11 14 2 6 -1.</_><_>11 14 1 3 2.</_><_>12 17 1 3 2.</_></rects></_>
<_><rects><_>8 0 4 24 -1.</_><_>8 8 4 8 3.</_></rects></_>
<_><rects><_>0 0 17 24 -1.</_><_>0 8 17 8 3.</_></rects></_>
<_><rects><_>5 10 18 7 -1.</_><_>14 10 9 7 2.</_></rects></_>
<_><rects><_>7 1 10 12 -1.</_><_>12 1 5 12 2.</_></rects></_>
<_><rects><_>11 12 10 2 -1.</_><_>16 12 5 2 2.</_></rects></_>
<_><rects><_>11 12 8 3 -1.</_><_>15 12 4 3 2.</_></rects></_>
<_><rects><_>14 14 2 4 -1.</_><_>15 14 1 4 2.</_></rects></_>
<_><rects><_>11 15 6 3 -1.</_><_>13 15 2 3 3.</_></rects></_>
<_><rects><_>11 5 5 3 -1.</_><_>11 6 5 1 3.</_></rects></_>
<_><rects><_>15 14 2 5 -1.</_><_>16 14 1 5 2.</_></rects></_>
<_><rects><_>11 1 3 3 -1.</_><_>11 2 3 1 3.</_></rects></_>
<_><rects><_>5 0 11 6 -1.</_><_>5 2 11 2 3.</_></rects></_>
<_><rects><_>7 0 16 6 -1.</_><_>7 2 16 2 3.</_></rects></_>
<_><rects><_>15 3 3 6 -1.</_><_>15 5 3 2 3.</_></rects></_>
<_><rects><_>16 4 4 3 -1.</_><_>16 5 4 1 3.</_></rects></_>
<_><rects><_>7 9 12 6 -1.</_><_>7 11 12 2 3.</_></rects></_>
<_><rects><_>6 14 6 8 -1.</_><_>6 14 3 4 2.</_><_>9 18 3 4 2.</_></rects></_>
<_><rects><_>0 0 7 3 -1.</_><_>0 1 7 1 3.</_></rects></_>
<_><rects><_>4 0 3 4 -1.</_><_>5 0 1 4 3.</_></rects></_>
<_><rects><_>4 0 3 4 -1.</_><_>5 0 1 4 3.</_></rects></_>
<_><rects><_>4 3 3 4 -1.</_><_>5 3 1 4 3.</_></rects></_>
<_><rects><_>6 0 5 24 -1.</_><_>6 12 5 12 2.</_></rects></_>
<_><rects><_>7 11 16 4 -1.</_><_>7 13 16 2 2.</_></rects></_>
<_><rects><_>9 13 6 10 -1.</_><_>9 18 6 5 2.</_></rects></_>
<_><rects><_>4 10 14 14 -1.</_><_>4 17 14 7 2.</_></rects></_>
<_><rects><_>17 11 5 3 -1.</_><_>17 12 5 1 3.</_></rects></_>
<_><rects><_>10 13 2 4 -1.</_><_>10 13 1 2 2.</_><_>11 15 1 2 2.</_></rects></_>
<_><rects><_>9 12 6 8 -1.</_><_>9 12 3 4 2.</_><_>12 16 3 4 2.</_></rects></_>
<_><rects><_>0 5 2 7 -1.</_><_>1 5 1 7 2.</_></rects></_>
<_><rects><_>7 13 9 1 -1.</_><_>10 13 3 1 3.</_></rects></_>
<_><rects><_>8 7 3 9 -1.</_><_>9 7 1 9 3.</_></rects></_>
<_><rects><_>7 4 12 2 -1.</_><_>7 5 12 1 2.</_></rects></_>
<_><rects><_>3 0 13 15 -1.</_><_>3 5 13 5 3.</_></rects></_>
<_><rects><_>5 14 13 6 -1.</_><_>5 16 13 2 3.</_></rects></_>
<_><rects><_>9 4 4 4 -1.</_><_>9 6 4 2 2.</_></rects></_>
<_><rects><_>9 3 2 18 -1.</_><_>9 9 2 6 3.</_></rects></_>
<_><rects><_>9 7 8 12 -1.</_><_>9 11 8 4 3.</_></rects></_>
<_><rects><_>12 10 8 6 -1.</_><_>12 12 8 2 3.</_></rects></_>
<_><rects><_>4 16 7 6 -1.</_><_>4 18 7 2 3.</_></rects></_>
<_><rects><_>5 18 10 3 -1.</_><_>5 19 10 1 3.</_></rects></_>
<_><rects><_>5 18 16 3 -1.</_><_>5 19 16 1 3.</_></rects></_>
<_><rects><_>18 12 5 3 -1.</_><_>18 13 5 1 3.</_></rects></_>
<_><rects><_>20 0 2 22 -1.</_><_>21 0 1 22 2.</_></rects></_>
<_><rects><_>10 12 6 6 -1.</_><_>12 12 2 6 3.</_></rects></_>
<_><rects><_>14 11 4 6 -1.</_><_>14 11 2 3 2.</_><_>16 14 2 3 2.</_></rects></_>
<_><rects><_>1 1 3 4 -1.</_><_>1 3 3 2 2.</_></rects></_>
<_><rects><_>10 18 4 4 -1.</_><_>10 18 2 2 2.</_><_>12 20 2 2 2.</_></rects></_>
<_><rects><_>14 19 10 3 -1.</_><_>14 20 10 1 3.</_></rects></_>
<_><rects><_>3 9 20 4 -1.</_><_>13 9 10 4 2.</_></rects></_>
<_><rects><_>3 8 16 2 -1.</_><_>11 8 8 2 2.</_></rects></_>
<_><rects><_>14 2 6 13 -1.</_><_>16 2 2 13 3.</_></rects></_>
<_><rects><_>14 11 8 8 -1.</_><_>14 11 4 4 2.</_><_>18 15 4 4 2.</_></rects></_>
<_><rects><_>20 16 3 3 -1.</_><_>21 16 1 3 3.</_></rects></_>
<_><rects><_>6 6 2 4 -1.</_><_>6 6 1 2 2.</_><_>7 8 1 2 2.</_></rects></_>
<_><rects><_>1 5 9 10 -1.</_><_>4 5 3 10 3.</_></rects></_>
<_><rects><_>5 3 12 7 -1.</_><_>9 3 4 7 3.</_></rects></_>
<_><rects><_>0 11 8 10 -1.</_><_>0 11 4 5 2.</_><_>4 16 4 5 2.</_></rects></_>
<_><rects><_>3 8 14 12 -1.</_><_>3 8 7 6 2.</_><_>10 14 7 6 2.</_></rects></_>
<_><rects><_>1 9 18 6 -1.</_><_>10 9 9 6 2.</_></rects></_>
<_><rects><_>13 3 4 21 -1.</_><_>13 10 4 7 3.</_></rects></_>
<_><rects><_>8 4 6 12 -1.</_><_>10 4 2 12 3.</_></rects></_>
<_><rects><_>9 5 3 17 -1.</_><_>10 5 1 17 3.</_></rects></_>
<_><rects><_>10 2 3 11 -1.</_><_>11 2 1 11 3.</_></rects></_>
<_><rects><_>8 10 4 9 -1.</_><_>10 10 2 9 2.</_></rects></_>
<_><rects><_>6 7 3 6 -1.</_><_>6 9 3 2 3.</_></rects></_>
<_><rects><_>5 10 7 2 -1.</_><_>5 11 7 1 2.</_></rects></_>
<_><rects><_>3 7 6 4 -1.</_><_>3 9 6 2 2.</_></rects></_>
<_><rects><_>12 10 6 4 -1.</_><_>12 10 3 2 2.</_><_>15 12 3 2 2.</_></rects></_>
<_><rects><_>10 18 3 3 -1.</_><_>11 18 1 3 3.</_></rects></_>
<_><rects><_>0 3 6 6 -1.</_><_>2 3 2 6 3.</_></rects></_>
<_><rects><_>22 0 2 14 -1.</_><_>22 7 2 7 2.</_></rects></_>
<_><rects><_>5 13 9 3 -1.</_><_>5 14 9 1 3.</_></rects></_>
<_><rects><_>18 5 5 2 -1.</_><_>18 6 5 1 2.</_></rects></_>
<_><rects><_>8 1 4 6 -1.</_><_>10 1 2 6 2.</_></rects></_>
<_><rects><_>6 0 6 5 -1.</_><_>8 0 2 5 3.</_></rects></_>
<_><rects><_>6 1 12 12 -1.</_><_>6 7 12 6 2.</_></rects></_>
<_><rects><_>4 13 4 10 -1.</_><_>4 13 2 5 2.</_><_>6 18 2 5 2.</_></rects></_>
<_><rects><_>11 10 2 8 -1.</_><_>11 14 2 4 2.</_></rects></_>
<_><rects><_>19 0 3 12 -1.</_><_>19 6 3 6 2.</_></rects></_>
<_><rects><_>10 20 5 2 -1.</_><_>10 21 5 1 2.</_></rects></_>
<_><rects><_>0 0 5 8 -1.</_><_>0 4 5 4 2.</_></rects></_>
<_><rects><_>11 15 10 8 -1.</_><_>11 15 5 4 2.</_><_>16 19 5 4 2.</_></rects></_>
<_><rects><_>14 5 7 12 -1.</_><_>14 11 7 6 2.</_></rects></_>
<_><rects><_>0 8 6 16 -1.</_><_>3 8 3 16 2.</_></rects></_>
<_><rects><_>15 7 4 4 -1.</_><_>15 7 2 2 2.</_><_>17 9 2 2 2.</_></rects></_>
<_><rects><_>18 9 6 14 -1.</_><_>21 9 3 14 2.</_></rects></_>
<_><rects><_>3 8 6 8 -1.</_><_>5 8 2 8 3.</_></rects></_>
<_><rects><_>11 2 2 12 -1.</_><_>11 8 2 6 2.</_></rects></_>
<_><rects><_>11 16 6 2 -1.</_><_>11 16 3 1 2.</_><_>14 17 3 1 2.</_></rects></_>
<_><rects><_>13 11 5 3 -1.</_><_>13 12 5 1 3.</_></rects></_>
<_><rects><_>14 0 8 6 -1.</_><_>14 2 8 2 3.</_></rects></_>
<_><rects><_>16 1 7 3 -1.</_><_>16 2 7 1 3.</_></rects></_>
<_><rects><_>8 9 8 8 -1.</_><_>8 13 8 4 2.</_></rects></_>
<_><rects><_>3 16 6 3 -1.</_><_>6 16 3 3 2.</_></rects></_>
<_><rects><_>3 3 18 6 -1.</_><_>9 3 6 6 3.</_></rects></_>
<_><rects><_>6 12 2 6 -1.</_><_>7 12 1 6 2.</_></rects></_>
<_><rects><_>13 9 4 8 -1.</_><_>13 9 2 4 2.</_><_>15 13 2 4 2.</_></rects></_>
<_><rects><_>8 5 4 4 -1.</_><_>8 5 2 2 2.</_><_>10 7 2 2 2.</_></rects></_>
<_><rects><_>4 23 20 1 -1.</_><_>14 23 10 1 2.</_></rects></_>
<_><rects><_>10 19 6 2 -1.</_><_>10 20 6 1 2.</_></rects></_>
<_><rects><_>8 19 7 3 -1.</_><_>8 20 7 1 3.</_></rects></_>
<_><rects><_>12 3 2 8 -1.</_><_>13 3 1 8 2.</_></rects></_>
<_><rects><_>9 5 9 2 -1.</_><_>9 6 9 1 2.</_></rects></_>
<_><rects><_>17 3 3 3 -1.</_><_>17 4 3 1 3.</_></rects></_>
<_><rects><_>4 8 6 2 -1.</_><_>4 9 6 1 2.</_></rects></_>
<_><rects><_>1 0 3 16 -1.</_><_>1 8 3 8 2.</_></rects></_>
<_><rects><_>9 21 14 2 -1.</_><_>9 22 14 1 2.</_></rects></_>
<_><rects><_>15 17 6 3 -1.</_><_>18 17 3 3 2.</_></rects></_>
<_><rects><_>3 21 18 3 -1.</_><_>3 22 18 1 3.</_></rects></_>
<_><rects><_>2 18 21 1 -1.</_><_>9 18 7 1 3.</_></rects></_>
<_><rects><_>20 6 3 6 -1.</_><_>21 6 1 6 3.</_></rects></_>
<_><rects><_>18 2 6 14 -1.</_><_>20 2 2 14 3.</_></rects></_>
<_><rects><_>19 7 3 6 -1.</_><_>20 7 1 6 3.</_></rects></_>
<_><rects><_>10 5 2 15 -1.</_><_>10 10 2 5 3.</_></rects></_>
<_><rects><_>0 8 12 8 -1.</_><_>6 8 6 8 2.</_></rects></_>
<_><rects><_>3 11 3 3 -1.</_><_>4 11 1 3 3.</_></rects></_>
<_><rects><_>7 0 9 1 -1.</_><_>10 0 3 1 3.</_></rects></_>
<_><rects><_>8 0 4 2 -1.</_><_>10 0 2 2 2.</_></rects></_>
<_><rects><_>17 4 3 3 -1.</_><_>18 4 1 3 3.</_></rects></_>
<_><rects><_>14 5 2 4 -1.</_><_>14 5 1 2 2.</_><_>15 7 1 2 2.</_></rects></_>
<_><rects><_>11 3 6 10 -1.</_><_>13 3 2 10 3.</_></rects></_>
<_><rects><_>6 6 4 14 -1.</_><_>6 13 4 7 2.</_></rects></_>
<_><rects><_>7 4 3 4 -1.</_><_>7 6 3 2 2.</_></rects></_>
<_><rects><_>8 8 6 8 -1.</_><_>8 8 3 4 2.</_><_>11 12 3 4 2.</_></rects></_>
<_><rects><_>1 0 6 4 -1.</_><_>1 2 6 2 2.</_></rects></_>
<_><rects><_>13 6 3 7 -1.</_><_>14 6 1 7 3.</_></rects></_>
<_><rects><_>14 16 3 3 -1.</_><_>15 16 1 3 3.</_></rects></_>
<_><rects><_>17 4 3 3 -1.</_><_>18 4 1 3 3.</_></rects></_>
<_><rects><_>7 11 9 4 -1.</_><_>7 13 9 2 2.</_></rects></_>
<_><rects><_>4 11 11 6 -1.</_><_>4 13 11 2 3.</_></rects></_>
<_><rects><_>11 11 2 8 -1.</_><_>11 15 2 4 2.</_></rects></_>
<_><rects><_>11 1 4 21 -1.</_><_>11 8 4 7 3.</_></rects></_>
<_><rects><_>7 3 16 21 -1.</_><_>7 10 16 7 3.</_></rects></_>
<_><rects><_>15 8 3 3 -1.</_><_>15 9 3 1 3.</_></rects></_>
<_><rects><_>12 8 5 3 -1.</_><_>12 9 5 1 3.</_></rects></_>
<_><rects><_>4 16 18 2 -1.</_><_>10 16 6 2 3.</_></rects></_>
<_><rects><_>0 7 24 6 -1.</_><_>8 7 8 6 3.</_></rects></_>
<_><rects><_>4 3 12 4 -1.</_><_>8 3 4 4 3.</_></rects></_>
<_><rects><_>3 7 14 10 -1.</_><_>3 7 7 5 2.</_><_>10 12 7 5 2.</_></rects></_>
<_><rects><_>9 7 4 2 -1.</_><_>9 7 2 1 2.</_><_>11 8 2 1 2.</_></rects></_>
<_><rects><_>21 14 3 3 -1.</_><_>22 14 1 3 3.</_></rects></_>
<_><rects><_>7 14 2 10 -1.</_><_>7 14 1 5 2.</_><_>8 19 1 5 2.</_></rects></_>
<_><rects><_>15 0 9 8 -1.</_><_>18 0 3 8 3.</_></rects></_>
<_><rects><_>19 0 3 14 -1.</_><_>19 7 3 7 2.</_></rects></_>
<_><rects><_>18 1 3 5 -1.</_><_>19 1 1 5 3.</_></rects></_>
<_><rects><_>3 0 9 6 -1.</_><_>3 2 9 2 3.</_></rects></_>
<_><rects><_>20 11 3 3 -1.</_><_>21 11 1 3 3.</_></rects></_>
<_><rects><_>13 11 5 3 -1.</_><_>13 12 5 1 3.</_></rects></_>
<_><rects><_>11 1 4 2 -1.</_><_>11 1 2 1 2.</_><_>13 2 2 1 2.</_></rects></_>
<_><rects><_>9 1 2 5 -1.</_><_>10 1 1 5 2.</_></rects></_>
<_><rects><_>5 5 14 6 -1.</_><_>12 5 7 6 2.</_></rects></_>
<_><rects><_>6 10 6 2 -1.</_><_>6 11 6 1 2.</_></rects></_>
<_><rects><_>5 10 6 3 -1.</_><_>5 11 6 1 3.</_></rects></_>
<_><rects><_>5 14 4 3 -1.</_><_>5 15 4 1 3.</_></rects></_>
<_><rects><_>1 9 21 4 -1.</_><_>1 11 21 2 2.</_></rects></_>
<_><rects><_>15 7 3 12 -1.</_><_>15 13 3 6 2.</_></rects></_>
<_><rects><_>16 14 6 7 -1.</_><_>19 14 3 7 2.</_></rects></_>
<_><rects><_>17 7 6 16 -1.</_><_>20 7 3 16 2.</_></rects></_>
<_><rects><_>16 12 1 8 -1.</_><_>16 16 1 4 2.</_></rects></_>
<_><rects><_>11 13 8 1 -1.</_><_>15 13 4 1 2.</_></rects></_>
<_><rects><_>0 11 19 6 -1.</_><_>0 13 19 2 3.</_></rects></_>
<_><rects><_>17 11 2 6 -1.</_><_>17 13 2 2 3.</_></rects></_>
<_><rects><_>13 16 7 2 -1.</_><_>13 17 7 1 2.</_></rects></_>
<_><rects><_>10 3 4 8 -1.</_><_>12 3 2 8 2.</_></rects></_>
<_><rects><_>11 0 8 6 -1.</_><_>15 0 4 6 2.</_></rects></_>
<_><rects><_>6 0 18 12 -1.</_><_>15 0 9 12 2.</_></rects></_>
<_><rects><_>1 3 10 2 -1.</_><_>1 3 5 1 2.</_><_>6 4 5 1 2.</_></rects></_>
<_><rects><_>11 11 3 3 -1.</_><_>12 11 1 3 3.</_></rects></_>
<_><rects><_>8 17 9 3 -1.</_><_>8 18 9 1 3.</_></rects></_>
<_><rects><_>8 17 9 3 -1.</_><_>8 18 9 1 3.</_></rects></_>
<_><rects><_>6 16 4 3 -1.</_><_>6 17 4 1 3.</_></rects></_>
<_><rects><_>5 8 19 2 -1.</_><_>5 9 19 1 2.</_></rects></_>
<_><rects><_>16 8 3 6 -1.</_><_>16 10 3 2 3.</_></rects></_>
<_><rects><_>4 1 12 16 -1.</_><_>8 1 4 16 3.</_></rects></_>
<_><rects><_>4 12 12 2 -1.</_><_>8 12 4 2 3.</_></rects></_>
<_><rects><_>8 13 6 2 -1.</_><_>8 14 6 1 2.</_></rects></_>
<_><rects><_>6 0 9 6 -1.</_><_>6 3 9 3 2.</_></rects></_>
<_><rects><_>3 10 5 6 -1.</_><_>3 12 5 2 3.</_></rects></_>
<_><rects><_>9 14 14 6 -1.</_><_>9 16 14 2 3.</_></rects></_>
<_><rects><_>2 12 21 12 -1.</_><_>2 18 21 6 2.</_></rects></_>
<_><rects><_>5 8 12 16 -1.</_><_>5 16 12 8 2.</_></rects></_>
<_><rects><_>1 9 7 6 -1.</_><_>1 11 7 2 3.</_></rects></_>
<_><rects><_>1 11 16 5 -1.</_><_>9 11 8 5 2.</_></rects></_>
<_><rects><_>13 1 3 22 -1.</_><_>13 12 3 11 2.</_></rects></_>
<_><rects><_>6 18 8 2 -1.</_><_>6 18 4 1 2.</_><_>10 19 4 1 2.</_></rects></_>
<_><rects><_>0 0 2 9 -1.</_><_>1 0 1 9 2.</_></rects></_>
<_><rects><_>0 0 3 22 -1.</_><_>1 0 1 22 3.</_></rects></_>
<_><rects><_>8 21 5 3 -1.</_><_>8 22 5 1 3.</_></rects></_>
<_><rects><_>0 19 14 1 -1.</_><_>7 19 7 1 2.</_></rects></_>
<_><rects><_>9 0 12 7 -1.</_><_>13 0 4 7 3.</_></rects></_>
<_><rects><_>21 1 1 16 -1.</_><_>21 9 1 8 2.</_></rects></_>
<_><rects><_>13 12 1 8 -1.</_><_>13 16 1 4 2.</_></rects></_>
<_><rects><_>10 13 6 3 -1.</_><_>12 13 2 3 3.</_></rects></_>
<_><rects><_>12 15 3 3 -1.</_><_>13 15 1 3 3.</_></rects></_>
<_><rects><_>8 2 6 10 -1.</_><_>8 2 3 5 2.</_><_>11 7 3 5 2.</_></rects></_>
<_><rects><_>2 14 19 9 -1.</_><_>2 17 19 3 3.</_></rects></_>
<_><rects><_>0 2 2 12 -1.</_><_>0 6 2 4 3.</_></rects></_>
<_><rects><_>18 18 5 6 -1.</_><_>18 20 5 2 3.</_></rects></_>
<_><rects><_>6 18 8 2 -1.</_><_>6 18 4 1 2.</_><_>10 19 4 1 2.</_></rects></_>
<_><rects><_>6 15 18 9 -1.</_><_>6 18 18 3 3.</_></rects></_>
<_><rects><_>15 14 3 4 -1.</_><_>16 14 1 4 3.</_></rects></_>
<_><rects><_>18 8 2 5 -1.</_><_>19 8 1 5 2.</_></rects></_>
<_><rects><_>18 8 2 5 -1.</_><_>19 8 1 5 2.</_></rects></_>
<_><rects><_>4 0 9 4 -1.</_><_>7 0 3 4 3.</_></rects></_>
<_><rects><_>0 3 2 4 -1.</_><_>0 5 2 2 2.</_></rects></_>
<_><rects><_>3 1 8 22 -1.</_><_>3 1 4 11 2.</_><_>7 12 4 11 2.</_></rects></_>
<_><rects><_>5 14 4 3 -1.</_><_>5 15 4 1 3.</_></rects></_>
<_><rects><_>8 19 7 3 -1.</_><_>8 20 7 1 3.</_></rects></_>
<_><rects><_>21 11 3 6 -1.</_><_>22 11 1 6 3.</_></rects></_>
<_><rects><_>22 0 2 19 -1.</_><_>23 0 1 19 2.</_></rects></_>
<_><rects><_>3 9 18 13 -1.</_><_>12 9 9 13 2.</_></rects></_>
<_><rects><_>7 13 10 5 -1.</_><_>12 13 5 5 2.</_></rects></_>
<_><rects><_>5 13 10 10 -1.</_><_>5 13 5 5 2.</_><_>10 18 5 5 2.</_></rects></_>
<_><rects><_>15 7 3 4 -1.</_><_>16 7 1 4 3.</_></rects></_>
<_><rects><_>15 5 3 7 -1.</_><_>16 5 1 7 3.</_></rects></_>
<_><rects><_>7 18 7 3 -1.</_><_>7 19 7 1 3.</_></rects></_>
<_><rects><_>4 20 9 3 -1.</_><_>4 21 9 1 3.</_></rects></_>
<_><rects><_>7 1 5 14 -1.</_><_>7 8 5 7 2.</_></rects></_>
<_><rects><_>5 10 11 6 -1.</_><_>5 12 11 2 3.</_></rects></_>
<_><rects><_>8 11 8 2 -1.</_><_>8 12 8 1 2.</_></rects></_>
<_><rects><_>9 2 8 18 -1.</_><_>9 8 8 6 3.</_></rects></_>
<_><rects><_>15 8 3 3 -1.</_><_>15 9 3 1 3.</_></rects></_>
<_><rects><_>12 15 3 3 -1.</_><_>13 15 1 3 3.</_></rects></_>
<_><rects><_>10 19 9 4 -1.</_><_>13 19 3 4 3.</_></rects></_>
<_><rects><_>15 11 8 6 -1.</_><_>19 11 4 6 2.</_></rects></_>
<_><rects><_>6 4 13 12 -1.</_><_>6 10 13 6 2.</_></rects></_>
<_><rects><_>4 11 2 4 -1.</_><_>5 11 1 4 2.</_></rects></_>
<_><rects><_>14 14 8 1 -1.</_><_>18 14 4 1 2.</_></rects></_>
<_><rects><_>0 4 12 20 -1.</_><_>4 4 4 20 3.</_></rects></_>
<_><rects><_>9 8 5 14 -1.</_><_>9 15 5 7 2.</_></rects></_>
<_><rects><_>0 4 10 2 -1.</_><_>0 4 5 1 2.</_><_>5 5 5 1 2.</_></rects></_>
<_><rects><_>20 6 2 16 -1.</_><_>21 6 1 16 2.</_></rects></_>
<_><rects><_>9 3 6 11 -1.</_><_>11 3 2 11 3.</_></rects></_>
<_><rects><_>4 17 6 4 -1.</_><_>4 17 3 2 2.</_><_>7 19 3 2 2.</_></rects></_>
<_><rects><_>15 4 3 4 -1.</_><_>15 6 3 2 2.</_></rects></_>
<_><rects><_>11 3 6 9 -1.</_><_>13 3 2 9 3.</_></rects></_>
<_><rects><_>14 19 2 4 -1.</_><_>14 21 2 2 2.</_></rects></_>
<_><rects><_>21 1 2 12 -1.</_><_>21 7 2 6 2.</_></rects></_>
<_><rects><_>0 0 1 12 -1.</_><_>0 6 1 6 2.</_></rects></_>
<_><rects><_>0 1 4 18 -1.</_><_>2 1 2 18 2.</_></rects></_>
<_><rects><_>17 14 2 4 -1.</_><_>17 14 1 2 2.</_><_>18 16 1 2 2.</_></rects></_>
<_><rects><_>4 12 2 4 -1.</_><_>5 12 1 4 2.</_></rects></_>
<_><rects><_>7 13 6 4 -1.</_><_>10 13 3 4 2.</_></rects></_>
<_><rects><_>12 3 3 4 -1.</_><_>13 3 1 4 3.</_></rects></_>
<_><rects><_>5 1 13 14 -1.</_><_>5 8 13 7 2.</_></rects></_>
<_><rects><_>17 14 2 4 -1.</_><_>17 14 1 2 2.</_><_>18 16 1 2 2.</_></rects></_>
<_><rects><_>7 17 2 4 -1.</_><_>7 19 2 2 2.</_></rects></_>
<_><rects><_>7 15 9 8 -1.</_><_>7 19 9 4 2.</_></rects></_>
<_><rects><_>10 12 6 3 -1.</_><_>10 13 6 1 3.</_></rects></_>
<_><rects><_>18 6 2 17 -1.</_><_>19 6 1 17 2.</_></rects></_>
<_><rects><_>6 1 8 3 -1.</_><_>10 1 4 3 2.</_></rects></_>
<_><rects><_>3 1 18 7 -1.</_><_>9 1 6 7 3.</_></rects></_>
<_><rects><_>2 0 3 6 -1.</_><_>3 0 1 6 3.</_></rects></_>
<_><rects><_>6 1 10 22 -1.</_><_>6 12 10 11 2.</_></rects></_>
<_><rects><_>1 3 13 21 -1.</_><_>1 10 13 7 3.</_></rects></_>
<_><rects><_>5 13 4 6 -1.</_><_>5 13 2 3 2.</_><_>7 16 2 3 2.</_></rects></_>
<_><rects><_>18 4 3 5 -1.</_><_>19 4 1 5 3.</_></rects></_>
<_><rects><_>11 7 5 2 -1.</_><_>11 8 5 1 2.</_></rects></_>
<_><rects><_>14 8 9 3 -1.</_><_>14 9 9 1 3.</_></rects></_>
<_><rects><_>3 12 2 4 -1.</_><_>4 12 1 4 2.</_></rects></_>
<_><rects><_>9 15 7 3 -1.</_><_>9 16 7 1 3.</_></rects></_>
<_><rects><_>9 15 5 3 -1.</_><_>9 16 5 1 3.</_></rects></_>
<_><rects><_>2 4 4 3 -1.</_><_>2 5 4 1 3.</_></rects></_>
<_><rects><_>21 4 2 7 -1.</_><_>22 4 1 7 2.</_></rects></_>
<_><rects><_>9 6 4 2 -1.</_><_>9 6 2 1 2.</_><_>11 7 2 1 2.</_></rects></_>
<_><rects><_>2 4 4 3 -1.</_><_>2 5 4 1 3.</_></rects></_>
<_><rects><_>6 4 3 10 -1.</_><_>7 4 1 10 3.</_></rects></_>
<_><rects><_>7 1 6 12 -1.</_><_>9 1 2 12 3.</_></rects></_>
<_><rects><_>6 5 6 5 -1.</_><_>9 5 3 5 2.</_></rects></_>
<_><rects><_>10 1 4 19 -1.</_><_>12 1 2 19 2.</_></rects></_>
<_><rects><_>8 17 6 2 -1.</_><_>10 17 2 2 3.</_></rects></_>
<_><rects><_>2 12 9 5 -1.</_><_>5 12 3 5 3.</_></rects></_>
<_><rects><_>8 15 3 3 -1.</_><_>8 16 3 1 3.</_></rects></_>
<_><rects><_>8 5 6 9 -1.</_><_>10 5 2 9 3.</_></rects></_>
<_><rects><_>0 10 20 6 -1.</_><_>10 10 10 6 2.</_></rects></_>
<_><rects><_>4 1 15 6 -1.</_><_>4 4 15 3 2.</_></rects></_>
<_><rects><_>15 15 6 2 -1.</_><_>18 15 3 2 2.</_></rects></_>
<_><rects><_>18 7 6 9 -1.</_><_>20 7 2 9 3.</_></rects></_>
<_><rects><_>15 10 6 4 -1.</_><_>17 10 2 4 3.</_></rects></_>
<_><rects><_>5 10 15 4 -1.</_><_>10 10 5 4 3.</_></rects></_>
<_><rects><_>16 3 4 3 -1.</_><_>16 4 4 1 3.</_></rects></_>
<_><rects><_>5 18 11 3 -1.</_><_>5 19 11 1 3.</_></rects></_>
<_><rects><_>7 19 7 2 -1.</_><_>7 20 7 1 2.</_></rects></_>
<_><rects><_>12 6 7 2 -1.</_><_>12 7 7 1 2.</_></rects></_>
<_><rects><_>9 2 2 8 -1.</_><_>9 2 1 4 2.</_><_>10 6 1 4 2.</_></rects></_>
<_><rects><_>9 9 14 13 -1.</_><_>16 9 7 13 2.</_></rects></_>
<_><rects><_>1 9 9 6 -1.</_><_>1 11 9 2 3.</_></rects></_>
<_><rects><_>7 13 16 3 -1.</_><_>7 14 16 1 3.</_></rects></_>
<_><rects><_>15 13 7 3 -1.</_><_>15 14 7 1 3.</_></rects></_>
<_><rects><_>22 2 2 6 -1.</_><_>22 5 2 3 2.</_></rects></_>
<_><rects><_>14 8 9 3 -1.</_><_>14 9 9 1 3.</_></rects></_>
<_><rects><_>9 10 15 2 -1.</_><_>9 11 15 1 2.</_></rects></_>
<_><rects><_>5 9 6 3 -1.</_><_>5 10 6 1 3.</_></rects></_>
<_><rects><_>4 6 6 6 -1.</_><_>4 8 6 2 3.</_></rects></_>
<_><rects><_>6 10 8 2 -1.</_><_>6 10 4 1 2.</_><_>10 11 4 1 2.</_></rects></_>
<_><rects><_>0 0 7 2 -1.</_><_>0 1 7 1 2.</_></rects></_>
<_><rects><_>1 2 3 10 -1.</_><_>2 2 1 10 3.</_></rects></_>
<_><rects><_>3 1 3 4 -1.</_><_>4 1 1 4 3.</_></rects></_>
<_><rects><_>12 14 3 5 -1.</_><_>13 14 1 5 3.</_></rects></_>
<_><rects><_>7 19 6 5 -1.</_><_>9 19 2 5 3.</_></rects></_>
<_><rects><_>7 4 2 4 -1.</_><_>8 4 1 4 2.</_></rects></_>
<_><rects><_>6 2 12 4 -1.</_><_>10 2 4 4 3.</_></rects></_>
<_><rects><_>6 16 2 6 -1.</_><_>6 19 2 3 2.</_></rects></_>
<_><rects><_>3 22 20 2 -1.</_><_>13 22 10 2 2.</_></rects></_>
<_><rects><_>5 8 4 8 -1.</_><_>5 12 4 4 2.</_></rects></_>
<_><rects><_>6 14 12 9 -1.</_><_>6 17 12 3 3.</_></rects></_>
<_><rects><_>7 19 7 2 -1.</_><_>7 20 7 1 2.</_></rects></_>
<_><rects><_>7 12 2 9 -1.</_><_>7 15 2 3 3.</_></rects></_>
<_><rects><_>0 23 22 1 -1.</_><_>11 23 11 1 2.</_></rects></_>
<_><rects><_>21 10 3 3 -1.</_><_>21 11 3 1 3.</_></rects></_>
<_><rects><_>7 19 6 5 -1.</_><_>9 19 2 5 3.</_></rects></_>
<_><rects><_>12 3 3 4 -1.</_><_>13 3 1 4 3.</_></rects></_>
<_><rects><_>14 8 2 6 -1.</_><_>14 10 2 2 3.</_></rects></_>
<_><rects><_>0 7 21 6 -1.</_><_>0 10 21 3 2.</_></rects></_>
<_><rects><_>12 8 2 9 -1.</_><_>12 11 2 3 3.</_></rects></_>
<_><rects><_>6 11 8 8 -1.</_><_>6 11 4 4 2.</_><_>10 15 4 4 2.</_></rects></_>
<_><rects><_>14 7 5 9 -1.</_><_>14 10 5 3 3.</_></rects></_>
<_><rects><_>17 7 3 6 -1.</_><_>17 10 3 3 2.</_></rects></_>
<_><rects><_>19 14 2 7 -1.</_><_>20 14 1 7 2.</_></rects></_>
<_><rects><_>5 18 3 4 -1.</_><_>5 20 3 2 2.</_></rects></_>
<_><rects><_>4 7 6 3 -1.</_><_>4 8 6 1 3.</_></rects></_>
<_><rects><_>22 2 2 19 -1.</_><_>23 2 1 19 2.</_></rects></_>
<_><rects><_>11 2 9 1 -1.</_><_>14 2 3 1 3.</_></rects></_>
<_><rects><_>0 0 2 10 -1.</_><_>1 0 1 10 2.</_></rects></_>
<_><rects><_>14 12 1 10 -1.</_><_>14 17 1 5 2.</_></rects></_>
<_><rects><_>6 3 10 14 -1.</_><_>6 10 10 7 2.</_></rects></_>
<_><rects><_>9 1 3 12 -1.</_><_>9 7 3 6 2.</_></rects></_>
<_><rects><_>13 1 6 6 -1.</_><_>13 4 6 3 2.</_></rects></_>
<_><rects><_>9 0 10 9 -1.</_><_>9 3 10 3 3.</_></rects></_>
<_><rects><_>13 2 3 3 -1.</_><_>13 3 3 1 3.</_></rects></_>
<_><rects><_>0 8 24 5 -1.</_><_>12 8 12 5 2.</_></rects></_>
<_><rects><_>13 15 3 6 -1.</_><_>13 17 3 2 3.</_></rects></_>
<_><rects><_>12 18 4 2 -1.</_><_>12 19 4 1 2.</_></rects></_>
<_><rects><_>13 11 8 2 -1.</_><_>17 11 4 2 2.</_></rects></_>
<_><rects><_>11 13 4 2 -1.</_><_>11 14 4 1 2.</_></rects></_>
<_><rects><_>20 6 2 10 -1.</_><_>20 6 1 5 2.</_><_>21 11 1 5 2.</_></rects></_>
<_><rects><_>5 7 5 2 -1.</_><_>5 8 5 1 2.</_></rects></_>
<_><rects><_>13 1 3 18 -1.</_><_>13 10 3 9 2.</_></rects></_>
<_><rects><_>14 16 3 3 -1.</_><_>15 16 1 3 3.</_></rects></_>
<_><rects><_>3 5 6 3 -1.</_><_>3 6 6 1 3.</_></rects></_>
<_><rects><_>11 16 8 6 -1.</_><_>11 16 4 3 2.</_><_>15 19 4 3 2.</_></rects></_>
<_><rects><_>6 21 8 3 -1.</_><_>10 21 4 3 2.</_></rects></_>
<_><rects><_>0 1 24 4 -1.</_><_>8 1 8 4 3.</_></rects></_>
<_><rects><_>8 11 6 4 -1.</_><_>8 11 3 2 2.</_><_>11 13 3 2 2.</_></rects></_>
<_><rects><_>0 2 3 13 -1.</_><_>1 2 1 13 3.</_></rects></_>
<_><rects><_>9 21 8 3 -1.</_><_>9 22 8 1 3.</_></rects></_>
<_><rects><_>8 11 6 4 -1.</_><_>8 11 3 2 2.</_><_>11 13 3 2 2.</_></rects></_>
<_><rects><_>21 10 3 3 -1.</_><_>21 11 3 1 3.</_></rects></_>
<_><rects><_>12 2 2 12 -1.</_><_>13 2 1 12 2.</_></rects></_>
<_><rects><_>14 2 3 13 -1.</_><_>15 2 1 13 3.</_></rects></_>
<_><rects><_>16 1 2 9 -1.</_><_>17 1 1 9 2.</_></rects></_>
<_><rects><_>9 12 3 4 -1.</_><_>10 12 1 4 3.</_></rects></_>
<_><rects><_>9 9 3 6 -1.</_><_>10 9 1 6 3.</_></rects></_>
<_><rects><_>9 21 8 3 -1.</_><_>9 22 8 1 3.</_></rects></_>
<_><rects><_>4 19 10 4 -1.</_><_>4 19 5 2 2.</_><_>9 21 5 2 2.</_></rects></_>
<_><rects><_>2 20 15 3 -1.</_><_>2 21 15 1 3.</_></rects></_>
<_><rects><_>2 20 15 3 -1.</_><_>2 21 15 1 3.</_></rects></_>
<_><rects><_>3 13 4 3 -1.</_><_>5 13 2 3 2.</_></rects></_>
<_><rects><_>0 7 8 17 -1.</_><_>4 7 4 17 2.</_></rects></_>
<_><rects><_>5 14 16 6 -1.</_><_>5 14 8 3 2.</_><_>13 17 8 3 2.</_></rects></_>
<_><rects><_>9 9 3 6 -1.</_><_>10 9 1 6 3.</_></rects></_>
<_><rects><_>9 12 3 4 -1.</_><_>10 12 1 4 3.</_></rects></_>
<_><rects><_>6 6 5 3 -1.</_><_>6 7 5 1 3.</_></rects></_>
<_><rects><_>3 1 3 4 -1.</_><_>4 1 1 4 3.</_></rects></_>
<_><rects><_>2 16 12 2 -1.</_><_>2 17 12 1 2.</_></rects></_>
<_><rects><_>13 7 3 8 -1.</_><_>14 7 1 8 3.</_></rects></_>
<_><rects><_>12 7 6 9 -1.</_><_>14 7 2 9 3.</_></rects></_>
<_><rects><_>14 8 6 4 -1.</_><_>17 8 3 4 2.</_></rects></_>
<_><rects><_>11 0 1 21 -1.</_><_>11 7 1 7 3.</_></rects></_>
<_><rects><_>8 4 6 4 -1.</_><_>8 6 6 2 2.</_></rects></_>
<_><rects><_>7 6 16 14 -1.</_><_>15 6 8 14 2.</_></rects></_>
<_><rects><_>9 13 8 4 -1.</_><_>13 13 4 4 2.</_></rects></_>
<_><rects><_>11 3 4 20 -1.</_><_>11 3 2 10 2.</_><_>13 13 2 10 2.</_></rects></_>
<_><rects><_>2 3 15 2 -1.</_><_>2 4 15 1 2.</_></rects></_>
<_><rects><_>2 0 22 6 -1.</_><_>2 2 22 2 3.</_></rects></_>
<_><rects><_>15 3 2 14 -1.</_><_>15 10 2 7 2.</_></rects></_>
<_><rects><_>3 14 9 2 -1.</_><_>6 14 3 2 3.</_></rects></_>
<_><rects><_>2 4 2 20 -1.</_><_>3 4 1 20 2.</_></rects></_>
<_><rects><_>10 2 3 21 -1.</_><_>10 9 3 7 3.</_></rects></_>
<_><rects><_>18 1 5 6 -1.</_><_>18 4 5 3 2.</_></rects></_>
<_><rects><_>18 12 4 10 -1.</_><_>20 12 2 10 2.</_></rects></_>
<_><rects><_>3 4 21 5 -1.</_><_>10 4 7 5 3.</_></rects></_>
<_><rects><_>7 9 9 2 -1.</_><_>10 9 3 2 3.</_></rects></_>
<_><rects><_>3 0 6 8 -1.</_><_>3 0 3 4 2.</_><_>6 4 3 4 2.</_></rects></_>
<_><rects><_>10 0 8 9 -1.</_><_>14 0 4 9 2.</_></rects></_>
<_><rects><_>5 18 3 4 -1.</_><_>5 20 3 2 2.</_></rects></_>
<_><rects><_>8 16 7 6 -1.</_><_>8 19 7 3 2.</_></rects></_>
<_><rects><_>6 10 5 6 -1.</_><_>6 12 5 2 3.</_></rects></_>
<_><rects><_>5 4 14 4 -1.</_><_>5 6 14 2 2.</_></rects></_>
<_><rects><_>6 8 5 2 -1.</_><_>6 9 5 1 2.</_></rects></_>
<_><rects><_>2 11 3 3 -1.</_><_>2 12 3 1 3.</_></rects></_>
<_><rects><_>11 21 5 3 -1.</_><_>11 22 5 1 3.</_></rects></_>
<_><rects><_>0 0 4 16 -1.</_><_>0 8 4 8 2.</_></rects></_>
<_><rects><_>2 14 6 3 -1.</_><_>5 14 3 3 2.</_></rects></_>
<_><rects><_>10 14 12 2 -1.</_><_>14 14 4 2 3.</_></rects></_>
<_><rects><_>11 0 12 22 -1.</_><_>15 0 4 22 3.</_></rects></_>
<_><rects><_>22 2 2 20 -1.</_><_>23 2 1 20 2.</_></rects></_>
<_><rects><_>12 11 3 6 -1.</_><_>12 13 3 2 3.</_></rects></_>
<_><rects><_>12 6 1 9 -1.</_><_>12 9 1 3 3.</_></rects></_>
<_><rects><_>6 7 4 12 -1.</_><_>6 13 4 6 2.</_></rects></_>
<_><rects><_>2 6 18 2 -1.</_><_>8 6 6 2 3.</_></rects></_>
<_><rects><_>6 2 3 9 -1.</_><_>7 2 1 9 3.</_></rects></_>
<_><rects><_>14 14 4 2 -1.</_><_>14 14 2 1 2.</_><_>16 15 2 1 2.</_></rects></_>
<_><rects><_>0 6 24 13 -1.</_><_>8 6 8 13 3.</_></rects></_>
<_><rects><_>8 14 2 6 -1.</_><_>9 14 1 6 2.</_></rects></_>
<_><rects><_>0 7 9 3 -1.</_><_>0 8 9 1 3.</_></rects></_>
<_><rects><_>3 0 10 3 -1.</_><_>3 1 10 1 3.</_></rects></_>
<_><rects><_>19 6 3 7 -1.</_><_>20 6 1 7 3.</_></rects></_>
<_><rects><_>19 0 3 7 -1.</_><_>20 0 1 7 3.</_></rects></_>
<_><rects><_>11 7 4 12 -1.</_><_>11 11 4 4 3.</_></rects></_>
<_><rects><_>0 0 13 8 -1.</_><_>0 4 13 4 2.</_></rects></_>
<_><rects><_>4 8 4 2 -1.</_><_>4 9 4 1 2.</_></rects></_>
<_><rects><_>22 1 2 12 -1.</_><_>22 7 2 6 2.</_></rects></_>
<_><rects><_>8 2 3 12 -1.</_><_>9 2 1 12 3.</_></rects></_>
<_><rects><_>10 7 3 10 -1.</_><_>11 7 1 10 3.</_></rects></_>
<_><rects><_>11 4 4 8 -1.</_><_>11 4 2 4 2.</_><_>13 8 2 4 2.</_></rects></_>
<_><rects><_>6 14 2 4 -1.</_><_>7 14 1 4 2.</_></rects></_>
<_><rects><_>6 1 12 1 -1.</_><_>12 1 6 1 2.</_></rects></_>
<_><rects><_>9 3 3 12 -1.</_><_>10 3 1 12 3.</_></rects></_>
<_><rects><_>10 5 6 10 -1.</_><_>12 5 2 10 3.</_></rects></_>
<_><rects><_>2 0 15 4 -1.</_><_>7 0 5 4 3.</_></rects></_>
<_><rects><_>0 2 6 7 -1.</_><_>2 2 2 7 3.</_></rects></_>
<_><rects><_>3 8 2 5 -1.</_><_>4 8 1 5 2.</_></rects></_>
<_><rects><_>1 13 6 6 -1.</_><_>1 13 3 3 2.</_><_>4 16 3 3 2.</_></rects></_>
<_><rects><_>2 12 22 8 -1.</_><_>2 12 11 4 2.</_><_>13 16 11 4 2.</_></rects></_>
<_><rects><_>8 12 12 6 -1.</_><_>8 15 12 3 2.</_></rects></_>
<_><rects><_>5 17 4 4 -1.</_><_>7 17 2 4 2.</_></rects></_>
<_><rects><_>4 6 10 2 -1.</_><_>4 7 10 1 2.</_></rects></_>
<_><rects><_>13 5 2 4 -1.</_><_>13 5 1 2 2.</_><_>14 7 1 2 2.</_></rects></_>
<_><rects><_>21 8 3 5 -1.</_><_>22 8 1 5 3.</_></rects></_>
<_><rects><_>14 9 2 8 -1.</_><_>15 9 1 8 2.</_></rects></_>
<_><rects><_>15 9 2 6 -1.</_><_>15 11 2 2 3.</_></rects></_>
<_><rects><_>8 0 15 6 -1.</_><_>8 2 15 2 3.</_></rects></_>
<_><rects><_>7 3 16 2 -1.</_><_>7 4 16 1 2.</_></rects></_>
<_><rects><_>12 1 4 3 -1.</_><_>12 2 4 1 3.</_></rects></_>
<_><rects><_>0 1 20 6 -1.</_><_>0 4 20 3 2.</_></rects></_>
<_><rects><_>15 4 5 3 -1.</_><_>15 5 5 1 3.</_></rects></_>
<_><rects><_>3 12 8 2 -1.</_><_>7 12 4 2 2.</_></rects></_>
<_><rects><_>5 18 11 3 -1.</_><_>5 19 11 1 3.</_></rects></_>
<_><rects><_>5 18 11 3 -1.</_><_>5 19 11 1 3.</_></rects></_>
<_><rects><_>0 8 20 7 -1.</_><_>10 8 10 7 2.</_></rects></_>
<_><rects><_>7 7 10 11 -1.</_><_>12 7 5 11 2.</_></rects></_>
<_><rects><_>17 17 2 4 -1.</_><_>17 19 2 2 2.</_></rects></_>
<_><rects><_>15 14 6 4 -1.</_><_>17 14 2 4 3.</_></rects></_>
<_><rects><_>11 17 3 3 -1.</_><_>12 17 1 3 3.</_></rects></_>
<_><rects><_>2 14 6 3 -1.</_><_>5 14 3 3 2.</_></rects></_>
<_><rects><_>18 10 2 4 -1.</_><_>19 10 1 4 2.</_></rects></_>
<_><rects><_>18 8 3 6 -1.</_><_>19 8 1 6 3.</_></rects></_>
<_><rects><_>0 5 5 2 -1.</_><_>0 6 5 1 2.</_></rects></_>
<_><rects><_>9 11 6 2 -1.</_><_>9 11 3 1 2.</_><_>12 12 3 1 2.</_></rects></_>
<_><rects><_>10 8 4 8 -1.</_><_>10 8 2 4 2.</_><_>12 12 2 4 2.</_></rects></_>
<_><rects><_>10 2 6 6 -1.</_><_>12 2 2 6 3.</_></rects></_>
<_><rects><_>11 1 6 4 -1.</_><_>14 1 3 4 2.</_></rects></_>
<_><rects><_>10 1 3 18 -1.</_><_>10 7 3 6 3.</_></rects></_>
<_><rects><_>13 9 3 7 -1.</_><_>14 9 1 7 3.</_></rects></_>
<_><rects><_>11 12 3 3 -1.</_><_>12 12 1 3 3.</_></rects></_>
<_><rects><_>12 2 7 12 -1.</_><_>12 8 7 6 2.</_></rects></_>
<_><rects><_>11 12 3 3 -1.</_><_>12 12 1 3 3.</_></rects></_>
<_><rects><_>5 13 10 3 -1.</_><_>5 14 10 1 3.</_></rects></_>
<_><rects><_>4 13 17 3 -1.</_><_>4 14 17 1 3.</_></rects></_>
<_><rects><_>4 17 4 2 -1.</_><_>4 17 2 1 2.</_><_>6 18 2 1 2.</_></rects></_>
<_><rects><_>16 13 6 8 -1.</_><_>16 13 3 4 2.</_><_>19 17 3 4 2.</_></rects></_>
<_><rects><_>4 14 20 9 -1.</_><_>4 17 20 3 3.</_></rects></_>
<_><rects><_>6 0 9 9 -1.</_><_>9 0 3 9 3.</_></rects></_>
<_><rects><_>21 2 3 4 -1.</_><_>21 4 3 2 2.</_></rects></_>
<_><rects><_>18 0 6 2 -1.</_><_>21 0 3 2 2.</_></rects></_>
<_><rects><_>5 20 12 3 -1.</_><_>5 21 12 1 3.</_></rects></_>
<_><rects><_>6 7 2 6 -1.</_><_>6 10 2 3 2.</_></rects></_>
<_><rects><_>4 9 20 6 -1.</_><_>14 9 10 6 2.</_></rects></_>
<_><rects><_>6 2 10 11 -1.</_><_>11 2 5 11 2.</_></rects></_>
<_><rects><_>8 8 6 6 -1.</_><_>10 8 2 6 3.</_></rects></_>
<_><rects><_>5 6 5 6 -1.</_><_>5 8 5 2 3.</_></rects></_>
<_><rects><_>1 8 14 3 -1.</_><_>1 9 14 1 3.</_></rects></_>
<_><rects><_>12 1 12 4 -1.</_><_>12 1 6 2 2.</_><_>18 3 6 2 2.</_></rects></_>
<_><rects><_>2 15 15 2 -1.</_><_>7 15 5 2 3.</_></rects></_>
<_><rects><_>11 17 12 1 -1.</_><_>17 17 6 1 2.</_></rects></_>
<_><rects><_>15 8 4 3 -1.</_><_>15 9 4 1 3.</_></rects></_>
<_><rects><_>6 7 6 5 -1.</_><_>8 7 2 5 3.</_></rects></_>
<_><rects><_>3 3 12 19 -1.</_><_>7 3 4 19 3.</_></rects></_>
<_><rects><_>5 5 3 3 -1.</_><_>6 5 1 3 3.</_></rects></_>
<_><rects><_>16 19 8 3 -1.</_><_>16 20 8 1 3.</_></rects></_>
<_><rects><_>10 0 12 4 -1.</_><_>14 0 4 4 3.</_></rects></_>
<_><rects><_>12 7 3 12 -1.</_><_>12 13 3 6 2.</_></rects></_>
<_><rects><_>0 8 24 8 -1.</_><_>0 12 24 4 2.</_></rects></_>
<_><rects><_>2 20 20 4 -1.</_><_>2 22 20 2 2.</_></rects></_>
<_><rects><_>8 19 7 3 -1.</_><_>8 20 7 1 3.</_></rects></_>
<_><rects><_>9 19 14 2 -1.</_><_>9 19 7 1 2.</_><_>16 20 7 1 2.</_></rects></_>
<_><rects><_>1 21 5 3 -1.</_><_>1 22 5 1 3.</_></rects></_>
<_><rects><_>10 12 2 5 -1.</_><_>11 12 1 5 2.</_></rects></_>
<_><rects><_>10 14 3 3 -1.</_><_>11 14 1 3 3.</_></rects></_>
<_><rects><_>1 2 4 2 -1.</_><_>1 3 4 1 2.</_></rects></_>
<_><rects><_>15 4 3 7 -1.</_><_>16 4 1 7 3.</_></rects></_>
<_><rects><_>0 9 4 2 -1.</_><_>0 10 4 1 2.</_></rects></_>
<_><rects><_>7 13 3 7 -1.</_><_>8 13 1 7 3.</_></rects></_>
<_><rects><_>5 21 12 1 -1.</_><_>9 21 4 1 3.</_></rects></_>
<_><rects><_>15 9 4 2 -1.</_><_>15 10 4 1 2.</_></rects></_>
<_><rects><_>13 10 4 14 -1.</_><_>13 17 4 7 2.</_></rects></_>
<_><rects><_>13 10 3 12 -1.</_><_>13 16 3 6 2.</_></rects></_>
<_><rects><_>1 9 22 6 -1.</_><_>12 9 11 6 2.</_></rects></_>
<_><rects><_>4 9 10 4 -1.</_><_>4 11 10 2 2.</_></rects></_>
<_><rects><_>5 2 14 6 -1.</_><_>5 5 14 3 2.</_></rects></_>
<_><rects><_>11 7 1 9 -1.</_><_>11 10 1 3 3.</_></rects></_>
<_><rects><_>7 8 6 4 -1.</_><_>7 8 3 2 2.</_><_>10 10 3 2 2.</_></rects></_>
<_><rects><_>11 0 4 21 -1.</_><_>11 7 4 7 3.</_></rects></_>
<_><rects><_>1 5 21 3 -1.</_><_>1 6 21 1 3.</_></rects></_>
<_><rects><_>11 5 7 2 -1.</_><_>11 6 7 1 2.</_></rects></_>
<_><rects><_>11 5 4 2 -1.</_><_>11 6 4 1 2.</_></rects></_>
<_><rects><_>4 12 10 2 -1.</_><_>9 12 5 2 2.</_></rects></_>
<_><rects><_>4 10 2 6 -1.</_><_>4 12 2 2 3.</_></rects></_>
<_><rects><_>1 19 3 4 -1.</_><_>2 19 1 4 3.</_></rects></_>
<_><rects><_>8 8 6 6 -1.</_><_>10 8 2 6 3.</_></rects></_>
<_><rects><_>15 0 4 3 -1.</_><_>15 1 4 1 3.</_></rects></_>
<_><rects><_>9 0 14 2 -1.</_><_>9 1 14 1 2.</_></rects></_>
<_><rects><_>6 0 9 9 -1.</_><_>9 0 3 9 3.</_></rects></_>
<_><rects><_>1 4 6 8 -1.</_><_>3 4 2 8 3.</_></rects></_>
<_><rects><_>0 3 4 9 -1.</_><_>2 3 2 9 2.</_></rects></_>
<_><rects><_>12 3 3 3 -1.</_><_>12 4 3 1 3.</_></rects></_>
<_><rects><_>17 8 3 7 -1.</_><_>18 8 1 7 3.</_></rects></_>
<_><rects><_>15 8 6 6 -1.</_><_>17 8 2 6 3.</_></rects></_>
<_><rects><_>16 13 6 8 -1.</_><_>16 13 3 4 2.</_><_>19 17 3 4 2.</_></rects></_>
<_><rects><_>4 19 9 5 -1.</_><_>7 19 3 5 3.</_></rects></_>
<_><rects><_>8 10 3 12 -1.</_><_>8 16 3 6 2.</_></rects></_>
<_><rects><_>2 8 9 16 -1.</_><_>2 16 9 8 2.</_></rects></_>
<_><rects><_>8 20 15 2 -1.</_><_>8 21 15 1 2.</_></rects></_>
<_><rects><_>12 14 9 9 -1.</_><_>12 17 9 3 3.</_></rects></_>
<_><rects><_>12 2 1 12 -1.</_><_>12 8 1 6 2.</_></rects></_>
<_><rects><_>6 16 4 2 -1.</_><_>6 16 2 1 2.</_><_>8 17 2 1 2.</_></rects></_>
<_><rects><_>14 11 8 4 -1.</_><_>18 11 4 4 2.</_></rects></_>
<_><rects><_>9 5 6 9 -1.</_><_>11 5 2 9 3.</_></rects></_>
<_><rects><_>1 0 6 6 -1.</_><_>1 3 6 3 2.</_></rects></_>
<_><rects><_>7 12 3 8 -1.</_><_>7 16 3 4 2.</_></rects></_>
<_><rects><_>9 15 6 3 -1.</_><_>11 15 2 3 3.</_></rects></_>
<_><rects><_>13 5 10 2 -1.</_><_>13 5 5 1 2.</_><_>18 6 5 1 2.</_></rects></_>
<_><rects><_>9 13 5 9 -1.</_><_>9 16 5 3 3.</_></rects></_>
<_><rects><_>17 13 6 6 -1.</_><_>20 13 3 6 2.</_></rects></_>
<_><rects><_>15 8 6 8 -1.</_><_>17 8 2 8 3.</_></rects></_>
<_><rects><_>0 3 12 20 -1.</_><_>4 3 4 20 3.</_></rects></_>
<_><rects><_>8 20 8 2 -1.</_><_>8 21 8 1 2.</_></rects></_>
<_><rects><_>4 10 2 6 -1.</_><_>5 10 1 6 2.</_></rects></_>
<_><rects><_>12 5 8 4 -1.</_><_>16 5 4 4 2.</_></rects></_>
<_><rects><_>6 16 4 2 -1.</_><_>6 16 2 1 2.</_><_>8 17 2 1 2.</_></rects></_>
<_><rects><_>13 11 7 6 -1.</_><_>13 13 7 2 3.</_></rects></_>
<_><rects><_>7 0 10 22 -1.</_><_>7 11 10 11 2.</_></rects></_>
<_><rects><_>18 9 2 8 -1.</_><_>19 9 1 8 2.</_></rects></_>
<_><rects><_>10 17 5 3 -1.</_><_>10 18 5 1 3.</_></rects></_>
<_><rects><_>7 17 9 3 -1.</_><_>7 18 9 1 3.</_></rects></_>
<_><rects><_>18 10 2 6 -1.</_><_>18 12 2 2 3.</_></rects></_>
<_><rects><_>9 15 3 4 -1.</_><_>10 15 1 4 3.</_></rects></_>
<_><rects><_>18 10 2 6 -1.</_><_>18 12 2 2 3.</_></rects></_>
<_><rects><_>11 3 12 2 -1.</_><_>11 3 6 1 2.</_><_>17 4 6 1 2.</_></rects></_>
<_><rects><_>2 1 16 3 -1.</_><_>2 2 16 1 3.</_></rects></_>
<_><rects><_>9 7 3 6 -1.</_><_>10 7 1 6 3.</_></rects></_>
<_><rects><_>18 14 6 8 -1.</_><_>18 18 6 4 2.</_></rects></_>
<_><rects><_>7 15 7 8 -1.</_><_>7 19 7 4 2.</_></rects></_>
<_><rects><_>13 9 3 6 -1.</_><_>13 11 3 2 3.</_></rects></_>
<_><rects><_>14 8 3 3 -1.</_><_>14 9 3 1 3.</_></rects></_>
<_><rects><_>11 1 6 10 -1.</_><_>13 1 2 10 3.</_></rects></_>
<_><rects><_>4 13 2 6 -1.</_><_>4 13 1 3 2.</_><_>5 16 1 3 2.</_></rects></_>
<_><rects><_>4 8 3 9 -1.</_><_>4 11 3 3 3.</_></rects></_>
<_><rects><_>22 1 2 14 -1.</_><_>22 8 2 7 2.</_></rects></_>
<_><rects><_>19 12 2 5 -1.</_><_>20 12 1 5 2.</_></rects></_>
<_><rects><_>11 16 8 4 -1.</_><_>11 16 4 2 2.</_><_>15 18 4 2 2.</_></rects></_>
<_><rects><_>11 5 3 15 -1.</_><_>11 10 3 5 3.</_></rects></_>
<_><rects><_>4 6 19 12 -1.</_><_>4 10 19 4 3.</_></rects></_>
<_><rects><_>8 3 10 2 -1.</_><_>8 3 5 1 2.</_><_>13 4 5 1 2.</_></rects></_>
<_><rects><_>0 0 10 8 -1.</_><_>0 0 5 4 2.</_><_>5 4 5 4 2.</_></rects></_>
<_><rects><_>8 12 3 3 -1.</_><_>8 13 3 1 3.</_></rects></_>
<_><rects><_>16 6 6 2 -1.</_><_>16 7 6 1 2.</_></rects></_>
<_><rects><_>8 0 5 21 -1.</_><_>8 7 5 7 3.</_></rects></_>
<_><rects><_>4 10 4 12 -1.</_><_>4 10 2 6 2.</_><_>6 16 2 6 2.</_></rects></_>
<_><rects><_>15 17 4 2 -1.</_><_>17 17 2 2 2.</_></rects></_>
<_><rects><_>21 13 2 11 -1.</_><_>22 13 1 11 2.</_></rects></_>
<_><rects><_>4 4 12 6 -1.</_><_>4 7 12 3 2.</_></rects></_>
<_><rects><_>12 13 3 5 -1.</_><_>13 13 1 5 3.</_></rects></_>
<_><rects><_>14 8 3 3 -1.</_><_>14 9 3 1 3.</_></rects></_>
<_><rects><_>2 11 8 6 -1.</_><_>6 11 4 6 2.</_></rects></_>
<_><rects><_>2 9 10 10 -1.</_><_>7 9 5 10 2.</_></rects></_>
<_><rects><_>15 15 4 2 -1.</_><_>15 15 2 1 2.</_><_>17 16 2 1 2.</_></rects></_>
<_><rects><_>0 0 8 10 -1.</_><_>4 0 4 10 2.</_></rects></_>
<_><rects><_>15 3 3 5 -1.</_><_>16 3 1 5 3.</_></rects></_>
<_><rects><_>3 1 3 3 -1.</_><_>4 1 1 3 3.</_></rects></_>
<_><rects><_>8 13 5 3 -1.</_><_>8 14 5 1 3.</_></rects></_>
<_><rects><_>8 13 5 3 -1.</_><_>8 14 5 1 3.</_></rects></_>
<_><rects><_>15 13 2 6 -1.</_><_>16 13 1 6 2.</_></rects></_>
<_><rects><_>10 2 3 3 -1.</_><_>11 2 1 3 3.</_></rects></_>
<_><rects><_>11 2 2 10 -1.</_><_>11 2 1 5 2.</_><_>12 7 1 5 2.</_></rects></_>
<_><rects><_>9 0 9 4 -1.</_><_>12 0 3 4 3.</_></rects></_>
<_><rects><_>9 6 3 4 -1.</_><_>10 6 1 4 3.</_></rects></_>
<_><rects><_>5 0 9 3 -1.</_><_>8 0 3 3 3.</_></rects></_>
<_><rects><_>13 10 4 6 -1.</_><_>13 12 4 2 3.</_></rects></_>
<_><rects><_>15 7 4 10 -1.</_><_>15 12 4 5 2.</_></rects></_>
<_><rects><_>18 2 2 9 -1.</_><_>19 2 1 9 2.</_></rects></_>
<_><rects><_>0 4 21 18 -1.</_><_>0 10 21 6 3.</_></rects></_>
<_><rects><_>11 14 2 6 -1.</_><_>11 17 2 3 2.</_></rects></_>
<_><rects><_>8 0 4 3 -1.</_><_>10 0 2 3 2.</_></rects></_>
<_><rects><_>7 10 8 6 -1.</_><_>11 10 4 6 2.</_></rects></_>
<_><rects><_>8 5 6 10 -1.</_><_>10 5 2 10 3.</_></rects></_>
<_><rects><_>6 7 12 12 -1.</_><_>6 7 6 6 2.</_><_>12 13 6 6 2.</_></rects></_>
<_><rects><_>9 11 8 4 -1.</_><_>9 11 4 2 2.</_><_>13 13 4 2 2.</_></rects></_>
<_><rects><_>16 1 8 18 -1.</_><_>16 1 4 9 2.</_><_>20 10 4 9 2.</_></rects></_>
<_><rects><_>11 8 6 6 -1.</_><_>13 8 2 6 3.</_></rects></_>
<_><rects><_>18 14 2 6 -1.</_><_>19 14 1 6 2.</_></rects></_>
<_><rects><_>3 1 15 9 -1.</_><_>8 1 5 9 3.</_></rects></_>
<_><rects><_>11 6 1 8 -1.</_><_>11 10 1 4 2.</_></rects></_>
<_><rects><_>4 11 2 9 -1.</_><_>5 11 1 9 2.</_></rects></_>
<_><rects><_>5 10 10 14 -1.</_><_>5 10 5 7 2.</_><_>10 17 5 7 2.</_></rects></_>
<_><rects><_>6 13 3 7 -1.</_><_>7 13 1 7 3.</_></rects></_>
<_><rects><_>15 12 9 3 -1.</_><_>15 13 9 1 3.</_></rects></_>
<_><rects><_>20 11 2 9 -1.</_><_>21 11 1 9 2.</_></rects></_>
<_><rects><_>7 2 2 6 -1.</_><_>7 2 1 3 2.</_><_>8 5 1 3 2.</_></rects></_>
<_><rects><_>7 2 2 6 -1.</_><_>7 2 1 3 2.</_><_>8 5 1 3 2.</_></rects></_>
<_><rects><_>1 10 2 4 -1.</_><_>2 10 1 4 2.</_></rects></_>
<_><rects><_>1 5 3 10 -1.</_><_>2 5 1 10 3.</_></rects></_>
<_><rects><_>5 15 19 9 -1.</_><_>5 18 19 3 3.</_></rects></_>
<_><rects><_>2 16 14 6 -1.</_><_>2 16 7 3 2.</_><_>9 19 7 3 2.</_></rects></_>
<_><rects><_>14 19 6 3 -1.</_><_>17 19 3 3 2.</_></rects></_>
<_><rects><_>10 18 4 2 -1.</_><_>10 19 4 1 2.</_></rects></_>
<_><rects><_>15 16 3 3 -1.</_><_>16 16 1 3 3.</_></rects></_>
<_><rects><_>5 14 4 6 -1.</_><_>5 14 2 3 2.</_><_>7 17 2 3 2.</_></rects></_>
<_><rects><_>4 5 17 3 -1.</_><_>4 6 17 1 3.</_></rects></_>
<_><rects><_>8 1 9 9 -1.</_><_>8 4 9 3 3.</_></rects></_>
<_><rects><_>6 4 12 12 -1.</_><_>6 8 12 4 3.</_></rects></_>
<_><rects><_>15 0 8 2 -1.</_><_>15 1 8 1 2.</_></rects></_>
<_><rects><_>7 0 17 3 -1.</_><_>7 1 17 1 3.</_></rects></_>
<_><rects><_>11 9 4 14 -1.</_><_>11 16 4 7 2.</_></rects></_>
<_><rects><_>1 18 3 3 -1.</_><_>1 19 3 1 3.</_></rects></_>
<_><rects><_>13 19 4 3 -1.</_><_>13 20 4 1 3.</_></rects></_>
<_><rects><_>0 12 4 3 -1.</_><_>0 13 4 1 3.</_></rects></_>
<_><rects><_>0 12 6 3 -1.</_><_>0 13 6 1 3.</_></rects></_>
<_><rects><_>10 17 5 3 -1.</_><_>10 18 5 1 3.</_></rects></_>
<_><rects><_>5 13 11 3 -1.</_><_>5 14 11 1 3.</_></rects></_>
<_><rects><_>0 11 18 6 -1.</_><_>0 13 18 2 3.</_></rects></_>
<_><rects><_>10 10 4 3 -1.</_><_>10 11 4 1 3.</_></rects></_>
<_><rects><_>15 12 9 3 -1.</_><_>15 13 9 1 3.</_></rects></_>
<_><rects><_>9 11 4 10 -1.</_><_>9 11 2 5 2.</_><_>11 16 2 5 2.</_></rects></_>
<_><rects><_>6 3 10 15 -1.</_><_>6 8 10 5 3.</_></rects></_>
<_><rects><_>13 7 6 2 -1.</_><_>13 8 6 1 2.</_></rects></_>
<_><rects><_>10 8 4 6 -1.</_><_>10 8 2 3 2.</_><_>12 11 2 3 2.</_></rects></_>
<_><rects><_>15 16 5 3 -1.</_><_>15 17 5 1 3.</_></rects></_>
<_><rects><_>2 0 3 3 -1.</_><_>3 0 1 3 3.</_></rects></_>
<_><rects><_>0 1 6 6 -1.</_><_>2 1 2 6 3.</_></rects></_>
<_><rects><_>4 6 3 4 -1.</_><_>5 6 1 4 3.</_></rects></_>
<_><rects><_>10 8 3 9 -1.</_><_>10 11 3 3 3.</_></rects></_>
<_><rects><_>2 6 14 8 -1.</_><_>2 10 14 4 2.</_></rects></_>
<_><rects><_>1 7 8 4 -1.</_><_>1 9 8 2 2.</_></rects></_>
<_><rects><_>1 1 2 14 -1.</_><_>1 8 2 7 2.</_></rects></_>
<_><rects><_>5 12 3 6 -1.</_><_>6 12 1 6 3.</_></rects></_>
<_><rects><_>5 3 17 12 -1.</_><_>5 9 17 6 2.</_></rects></_>
<_><rects><_>3 2 16 6 -1.</_><_>3 5 16 3 2.</_></rects></_>
<_><rects><_>10 2 14 3 -1.</_><_>10 3 14 1 3.</_></rects></_>
<_><rects><_>6 6 1 10 -1.</_><_>6 11 1 5 2.</_></rects></_>
<_><rects><_>4 6 3 4 -1.</_><_>5 6 1 4 3.</_></rects></_>
<_><rects><_>2 6 22 9 -1.</_><_>13 6 11 9 2.</_></rects></_>
<_><rects><_>14 4 3 14 -1.</_><_>15 4 1 14 3.</_></rects></_>
<_><rects><_>14 2 3 11 -1.</_><_>15 2 1 11 3.</_></rects></_>
<_><rects><_>9 13 12 1 -1.</_><_>13 13 4 1 3.</_></rects></_>
<_><rects><_>12 6 1 9 -1.</_><_>12 9 1 3 3.</_></rects></_>
<_><rects><_>5 15 19 9 -1.</_><_>5 18 19 3 3.</_></rects></_>
<_><rects><_>9 8 2 10 -1.</_><_>9 8 1 5 2.</_><_>10 13 1 5 2.</_></rects></_>
<_><rects><_>5 6 6 3 -1.</_><_>5 7 6 1 3.</_></rects></_>
<_><rects><_>5 6 6 3 -1.</_><_>5 7 6 1 3.</_></rects></_>
<_><rects><_>3 6 4 3 -1.</_><_>3 7 4 1 3.</_></rects></_>
<_><rects><_>17 0 4 4 -1.</_><_>19 0 2 4 2.</_></rects></_>
<_><rects><_>10 15 3 4 -1.</_><_>11 15 1 4 3.</_></rects></_>
<_><rects><_>1 3 10 3 -1.</_><_>1 4 10 1 3.</_></rects></_>
<_><rects><_>13 9 5 4 -1.</_><_>13 11 5 2 2.</_></rects></_>
<_><rects><_>16 7 8 6 -1.</_><_>16 9 8 2 3.</_></rects></_>
<_><rects><_>15 9 7 3 -1.</_><_>15 10 7 1 3.</_></rects></_>
<_><rects><_>14 11 3 3 -1.</_><_>14 12 3 1 3.</_></rects></_>
<_><rects><_>21 0 2 11 -1.</_><_>22 0 1 11 2.</_></rects></_>
<_><rects><_>21 15 3 9 -1.</_><_>22 15 1 9 3.</_></rects></_>
<_><rects><_>8 2 4 2 -1.</_><_>8 2 2 1 2.</_><_>10 3 2 1 2.</_></rects></_>
<_><rects><_>3 11 2 4 -1.</_><_>4 11 1 4 2.</_></rects></_>
<_><rects><_>0 13 21 1 -1.</_><_>7 13 7 1 3.</_></rects></_>
<_><rects><_>3 8 2 4 -1.</_><_>3 10 2 2 2.</_></rects></_>
</features></cascade></opencv_storage>
